#include "game/statistics.h"

#include <QTest>

namespace statistics_test {

using namespace ninefold;
using namespace std::chrono_literals;

namespace {

Day day(int number)
{
    return Day(std::chrono::days(number));
}

Play won(Duration time, int on, Origin origin = Origin::Generated, bool assisted = false)
{
    return {.level = Level::Hard, .win = Win{time, day(on), assisted}, .origin = origin};
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyUnassistedDealtPuzzlesSetTimes()
    {
        const std::vector<Play> plays{won(90s, 95),
                                      won(30s, 97, Origin::Daily),
                                      won(5s, 98, Origin::Generated, true),
                                      won(1s, 98, Origin::Brought),
                                      won(60s, 99),
                                      won(100s, 99),
                                      {.level = Level::Hard},
                                      {.level = Level::Hard, .kind = {6}},
                                      {.level = Level::Easy}};
        const Statistics hard = statisticsOf(plays, {}, Level::Hard);
        QCOMPARE(hard.played, 7);
        QCOMPARE(hard.solved, 6);
        QCOMPARE(hard.timed, (std::vector<Win>{
                                 {90s, day(95)}, {30s, day(97)}, {60s, day(99)}, {100s, day(99)}}));
        QCOMPARE(hard.best, Duration(30s));
        QCOMPARE(hard.median, Duration(75s));
        QVERIFY(!statisticsOf(plays, {}, Level::Easy).best);
    }

    void theStreakSurvivesADateSetBackByTravel()
    {
        const DailyCalendar calendar({day(10), day(11), day(12)});
        for (const int today : {10, 11, 12, 13})
            QCOMPARE(calendar.streak(day(today)), (Streak{3, 3}));
        QCOMPARE(calendar.streak(day(14)).current, 0);
        QCOMPARE(calendar.streak(day(5)).current, 0);
    }
};

QTEST_APPLESS_MAIN(StatisticsTest)

} // namespace statistics_test

#include "statistics_test.moc"
