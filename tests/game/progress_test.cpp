#include "core/any_mix.h"
#include "game/progress.h"

#include <QTest>

namespace progress_test {

using namespace ninefold;
using namespace std::chrono_literals;

namespace {

Day day(int number)
{
    return Day(std::chrono::days(number));
}

Play solved(Level level, int on, bool assisted = false)
{
    return {.level = level, .win = Win{60s, day(on), assisted}};
}

} // namespace

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void theLevelIsTheHardestSolvedAloneOfLate()
    {
        std::vector plays{solved(Level::Master, 1, true)};
        QCOMPARE(levelNow(plays), Level::Easy);
        plays.push_back(solved(Level::Hard, 1));
        plays.insert(plays.end(), 19, solved(Level::Medium, 2));
        plays.push_back({.level = Level::Extreme});
        QCOMPARE(levelNow(plays), Level::Hard);
        plays.push_back(solved(Level::Easy, 3));
        QCOMPARE(levelNow(plays), Level::Medium);
        QCOMPARE(winsByDay(plays), (std::map<Day, int>{{day(1), 2}, {day(2), 19}, {day(3), 1}}));
    }

    void aTrendNeedsEnoughTimesAndShrugsOffOneSlowGame()
    {
        std::vector<Win> wins(5, {100s});
        QVERIFY(!trendOf(wins));
        wins.insert(wins.end(), 4, {70s});
        QCOMPARE(trendOf(wins).value().lately, Duration(70s));
        QVERIFY(!trendOf(wins).value().before);
        wins.push_back({1h});
        QCOMPARE(trendOf(wins).value().lately, Duration(70s));
        QCOMPARE(trendOf(wins).value().before, Duration(100s));
    }

    void milestonesHaveTheDayOfTheWinThatMadeThem()
    {
        std::vector<Play> plays;
        // The fourth day is made up last, and joins two runs of three.
        for (int on = 1; const int date : {1, 2, 3, 3, 5, 6, 7, 4}) {
            plays.push_back(solved(Level::Easy, 10 + on++));
            plays.back().origin = Origin::Daily;
            plays.back().startedOn = day(date);
        }
        plays.push_back(solved(Level::Hard, 20, true));
        plays.back().kind = PuzzleKind().with(Rule::Jigsaw);
        plays.push_back(solved(Level::Hard, 21));
        plays.push_back({.level = Level::Master});

        const std::vector<Milestone> reached = milestonesOf(plays);
        QCOMPARE(reached, (std::vector<Milestone>{{PuzzlesSolved{1}, day(11)},
                                                  {DaysInARow{3}, day(13)},
                                                  {DaysInARow{7}, day(18)},
                                                  {Level::Hard, day(20)},
                                                  {Rule::Jigsaw, day(20)},
                                                  {PuzzlesSolved{10}, day(21)}}));
        QCOMPARE(featsAhead(reached), (std::vector<Feat>{PuzzlesSolved{50}, DaysInARow{30},
                                                         Level::Expert, Rule::Killer}));
    }

    void aMixtureCountsForEachOfItsRulesAndIsTimedWithTheOthers()
    {
        std::vector plays{solved(Level::Easy, 1), solved(Level::Easy, 2), solved(Level::Easy, 3)};
        plays[0].kind = PuzzleKind().with(Rule::Thermo).with(Rule::Kropki);
        plays[1].kind = PuzzleKind().with(Rule::Thermo).with(Rule::Killer);
        plays[2].kind = PuzzleKind().with(Rule::Thermo);
        QCOMPARE(milestonesOf(plays), (std::vector<Milestone>{{PuzzlesSolved{1}, day(1)},
                                                              {Rule::Thermo, day(1)},
                                                              {Rule::Kropki, day(1)},
                                                              {Rule::Killer, day(2)}}));
        QCOMPARE(statisticsOf(plays, anyMix(9), Level::Easy).solved, 2);
        QCOMPARE(statisticsOf(plays, plays[0].kind, Level::Easy).solved, 2);
        QCOMPARE(statisticsOf(plays, plays[2].kind, Level::Easy).solved, 1);
    }
};

QTEST_APPLESS_MAIN(ProgressTest)

} // namespace progress_test

#include "progress_test.moc"
