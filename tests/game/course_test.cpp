#include "game/course/course.h"

#include "generator/practice.h"
#include "generator/test_puzzle.h"
#include "logic/grading.h"
#include "logic/steps.h"

#include <QTest>

#include <algorithm>

namespace course_test {

using namespace ninefold;
using namespace std::chrono;
using enum Technique;
using Kind = Encounter::Kind;

namespace {

constexpr PuzzleKind killer = PuzzleKind().with(Rule::Killer);

struct Story {
    void meet(Technique technique, Kind kind, int games = 1)
    {
        for (; games > 0; --games)
            encounters.push_back({GameId{++lastId}, technique, kind, day});
    }
    void slip(Technique technique)
    {
        meet(technique, Kind::PracticeMissed);
        encounters.push_back({GameId{lastId}, technique, Kind::PracticeSolved, day});
    }
    void win(Level level, int hints = 0, PuzzleKind kind = {})
    {
        plays.push_back(
            {.level = level, .win = Win{.assisted = hints > 0}, .hints = hints, .kind = kind});
    }
    [[nodiscard]] Course course() const { return {encounters, plays, day}; }
    [[nodiscard]] int daysUntil(Technique technique) const
    {
        return static_cast<int>(
            (course().progressOf(technique).refresher.value().due() - day).count());
    }

    Day day = 2027y / January / 1;
    std::vector<Encounter> encounters;
    std::vector<Play> plays;
    long long lastId = 0;
};

bool finishes(TechniqueSet techniques, const Grid& puzzle)
{
    CandidateBoard board(puzzle);
    while (applyEasiest(board, {.uniquenessProven = true, .techniques = techniques})) {
    }
    return board.isFull();
}

void addEveryChapter()
{
    QTest::addColumn<Technique>("last");
    for (const Chapter& chapter : allChapters())
        QTest::newRow(std::string(idOf(chapter.lessons.back())).c_str()) << chapter.lessons.back();
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void eachTechniqueIsInOneChapter()
    {
        std::vector<Technique> listed = allLessons();
        for (const Chapter& chapter : allChapters()) {
            QVERIFY(std::ranges::is_sorted(chapter.lessons) && chapter.lessons.size() <= 5);
            QCOMPARE(chapter.leadsTo.value_or(chapter.level()), chapter.level());
            listed.insert(listed.end(), chapter.related.begin(), chapter.related.end());
        }
        QVERIFY(std::ranges::is_permutation(listed, allTechniques));
    }

    /// NINEFOLD_READY_PUZZLES=300 gives the figures in docs/performance.md.
    void readyForALevelIsTrue_data() { addEveryChapter(); }
    void readyForALevelIsTrue()
    {
        QFETCH(Technique, last);
        const Chapter& chapter = chapterOf(last);
        if (!chapter.leadsTo)
            return;
        const bool isSlow = chapter.kind.hasRules() || chapter.leadsTo == Level::Extreme;
        const int asked = qEnvironmentVariableIntValue("NINEFOLD_READY_PUZZLES");
        const int count = (asked > 0 ? asked : 100) / (isSlow ? 5 : 1);
        int finished = 0;
        for (int number = 0; number < count; ++number) {
            const auto made =
                generatePuzzle(handsomeRequest(*chapter.leadsTo, chapter.kind), Seed{1}, number);
            finished += finishes(taughtWith(last), made->givens) ? 1 : 0;
        }
        qInfo("%d of %d", finished, count);
        QVERIFY(finished * 100 >= count * 95);
    }

    void aTestNeedsItsChapterAndNothingUntaught_data() { addEveryChapter(); }
    void aTestNeedsItsChapterAndNothingUntaught()
    {
        QFETCH(Technique, last);
        const Chapter& chapter = chapterOf(last);
        TechniqueSet known = taughtWith(last);
        const Grid puzzle = testPuzzle(chapter.kind, chapter.lessons, known, Seed{1}).value();
        QCOMPARE(puzzle.layout().kind(), chapter.kind);
        QCOMPARE(levelOf(puzzle), chapter.level());
        QVERIFY(finishes(known, puzzle));
        for (const Technique lesson : chapter.lessons)
            known = known - TechniqueSet{lesson};
        QVERIFY(!finishes(known, puzzle));
    }

    void aLessonsPuzzleNeedsItAndNothingUntaught()
    {
        for (const Technique lesson : allLessons()) {
            const TechniqueSet known = taughtWith(lesson) & TechniqueSet::upTo(lesson);
            const Grid puzzle = lessonPuzzle(lesson, known, Seed{1}).value();
            QVERIFY2(finishes(known, puzzle), idOf(lesson).data());
            QVERIFY2(!finishes(known - TechniqueSet{lesson}, puzzle), idOf(lesson).data());
        }
    }

    void aLessonHasSevenParts()
    {
        Story story;
        QVERIFY(story.course().isUntouched());
        QCOMPARE(story.course().nextExerciseOf(XWing), Exercise::Example);
        story.meet(XWing, Kind::ExampleSeen);
        story.meet(XWing, Kind::PracticeMissed);
        QCOMPARE(story.course().progressOf(XWing).partsDone(), 1);
        for (const int parts : {2, 3, 4, 5, 5, 6}) {
            QCOMPARE(story.course().nextExerciseOf(XWing), Exercise::Drill);
            story.slip(XWing);
            QCOMPARE(story.course().progressOf(XWing).partsDone(), parts);
        }
        QCOMPARE(story.course().nextExerciseOf(XWing), Exercise::Puzzle);
        story.meet(XWing, Kind::PuzzleSolved);
        QCOMPARE(story.course().progressOf(XWing).partsDone(), LessonProgress::partCount);
        QCOMPARE(story.course().nextLesson(), Swordfish);
    }

    void winsSpareAPlayerWhatIsTooEasy()
    {
        Story story;
        story.win(Level::Expert, 0, PuzzleKind{6});
        story.win(Level::Master, 40);
        QCOMPARE(story.course().nextLesson(), FullHouse);
        story.win(Level::Medium, 0, killer);
        QCOMPARE(story.course().nextLesson(), NakedSingle);
        QCOMPARE(story.course().nextLesson(Track::Killer), InniesOuties);
        story.win(Level::Hard, 2);
        QCOMPARE(story.course().nextLesson(), NakedPair);
        story.win(Level::Hard);
        story.meet(HiddenSingle, Kind::Hinted, 9);
        QCOMPARE(story.course().nextLesson(), XWing);
        story.win(Level::Expert);
        QCOMPARE(story.course().nextLesson(), XWing);
    }

    void aLessonWithinReachThatHeldThePlayerUpComesFirst()
    {
        Story story;
        story.win(Level::Hard);
        story.meet(Aic, Kind::Hinted, 5);
        story.meet(XyWing, Kind::PausedOn);
        QCOMPARE(story.course().nextLesson(), XyWing);
        story.meet(HiddenPair, Kind::Hinted, 2);
        QCOMPARE(story.course().nextLesson(), HiddenPair);
        story.meet(Skyscraper, Kind::ExampleSeen);
        QCOMPARE(story.course().nextLesson(), Skyscraper);
    }

    void aLookIntoAnotherChapterIsNoChangeOfCourse()
    {
        Story story;
        story.meet(HiddenSingle, Kind::TestPassed);
        story.meet(NakedSingle, Kind::PuzzleSolved);
        story.meet(XWing, Kind::ExampleSeen);
        story.meet(XWing, Kind::PracticeSolved);
        QCOMPARE(story.course().nextLesson(), Pointing);
        story.meet(XWing, Kind::PracticeSolved);
        QCOMPARE(story.course().nextLesson(), XWing);
    }

    void killersWaitForTheClassicTechniquesThatTheyTake()
    {
        Story story;
        story.meet(CageCombinations, Kind::TestPassed);
        QCOMPARE(story.course().nextLesson(), NakedSingle);
        QCOMPARE(story.course().nextLesson(Track::Killer), InnieOutie);
    }

    void lessonsOnCluesStayOutOfAClassicPlayersWay()
    {
        Story story;
        story.win(Level::Medium);
        story.meet(Thermometer, Kind::Hinted, 9);
        QCOMPARE(story.course().nextLesson(), NakedPair);
        QCOMPARE(story.course().missingFor(chapterOf(Claiming)), std::nullopt);
        QVERIFY(!story.course().isFollowing(Track::OtherRules));
        story.meet(XvPair, Kind::ExampleSeen);
        QVERIFY(story.course().isFollowing(Track::OtherRules));
        QVERIFY(!story.course().isFollowing(Track::Killer));
    }

    void aRuleNeedsNoLessonOnAnother()
    {
        QCOMPARE(lessonsThrough(chapterOf(RenbanRun)),
                 (std::vector{FullHouse, HiddenSingle, RenbanRun}));
        QVERIFY(taughtWith(RenbanRun).contains(ClueSingle));
        QVERIFY(!taughtWith(HiddenSingle).contains(ClueSingle));
    }

    void aNewKindLeadsToItsLesson()
    {
        constexpr PuzzleKind mix = PuzzleKind().with(Rule::Thermo).with(Rule::Arrow);
        Story story;
        QCOMPARE(story.course().introductionTo({6}), std::nullopt);
        QCOMPARE(story.course().introductionTo(PuzzleKind().with(Rule::Jigsaw)), std::nullopt);
        QCOMPARE(story.course().introductionTo(PuzzleKind{6}.with(Rule::Whispers)), WhisperSides);
        QCOMPARE(story.course().introductionTo(mix), Thermometer);
        story.meet(Thermometer, Kind::PuzzleSolved);
        QCOMPARE(story.course().introductionTo(mix), ArrowSum);
        story.win(Level::Medium, 0, mix);
        QCOMPARE(story.course().introductionTo(mix), std::nullopt);
    }

    void intervalsGrowAndAMissShortensThem()
    {
        Story story;
        story.meet(XWing, Kind::PuzzleSolved);
        for (const int interval : {3, 6, 12, 24, 48, 96, 192, 365, 365}) {
            QCOMPARE(story.daysUntil(XWing), interval);
            story.day += days(interval - 1);
            story.meet(XWing, Kind::PracticeSolved);
            QVERIFY(story.course().refreshersDue().empty());
            story.day += days(1);
            QCOMPARE(story.course().refreshersDue(), std::vector{XWing});
            story.meet(XWing, Kind::PracticeSolved);
        }
        story.day += days(365);
        story.slip(XWing);
        story.slip(XWing);
        QCOMPARE(story.daysUntil(XWing), 121);
    }

    void aSetbackBringsATechniqueBackAtOnce()
    {
        Story story;
        story.meet(HiddenSingle, Kind::PuzzleSolved);
        story.meet(HiddenTriple, Kind::TestPassed);
        story.day += days(5);
        story.meet(HiddenSingle, Kind::Hinted);
        // The review of a game from before the test tells nothing of today.
        story.encounters.push_back({GameId{}, NakedPair, Kind::PausedOn, story.day - days(9)});
        story.meet(HiddenPair, Kind::PausedOn);
        QCOMPARE(story.course().refreshersDue(), std::vector{HiddenPair});
        story.meet(HiddenPair, Kind::PracticeSolved);
        QCOMPARE(story.daysUntil(HiddenPair), 6);
        story.meet(HiddenPair, Kind::Hinted);
        QCOMPARE(story.daysUntil(HiddenPair), 1);
    }

    void whoeverReturnsAfterMonthsIsNotBuried()
    {
        Story story;
        for (const Technique lesson : allLessons())
            story.meet(lesson, Kind::PuzzleSolved);
        story.day += days(150);
        story.meet(AlsXz, Kind::Hinted);
        const std::vector<Technique> due = story.course().refreshersDue();
        QCOMPARE(due.size(), 3U);
        QCOMPARE(due.front(), AlsXz);
        for (const Technique technique : due)
            story.meet(technique, Kind::PracticeSolved);
        QVERIFY(story.course().refreshersDue().empty());
        QCOMPARE(story.daysUntil(due.back()), 300);
    }

    void aClockThatWasAheadDelaysNothingByYears()
    {
        Story story;
        story.meet(XWing, Kind::PuzzleSolved);
        story.day -= days(1);
        QVERIFY(story.course().refreshersDue().empty());
        story.day -= days(4000);
        QCOMPARE(story.course().refreshersDue(), std::vector{XWing});
    }
};

QTEST_APPLESS_MAIN(CourseTest)

} // namespace course_test

#include "course_test.moc"
