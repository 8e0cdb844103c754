#include "gui/course/learner.h"
#include "gui/window_rules.h"
#include "text/teaching/lessons.h"

#include <map>

namespace whole_course_test {

using namespace ninefold;
using namespace ninefold::test;
using std::chrono::days;

namespace {

/// Does what the cards say, and remembers on which days each technique came back.
class Student : public Learner {
public:
    void takeLesson(Technique lesson)
    {
        QCOMPARE(game().practiced, lesson);
        QCOMPARE(activity(), Activity::Kind::Example);
        readExample();
        for (int drill = 1; drill <= LessonProgress::drillCount; ++drill) {
            QCOMPARE(card(), QString("Drill %1 of 5").arg(drill));
            enter(rightMove());
            QVERIFY2(card().startsWith("Right"), idOf(lesson).data());
            press(Qt::Key_Return);
        }
        QCOMPARE(game().exercise, Exercise::Puzzle);
        QCOMPARE(faultIn(*this), "");
        finishPuzzle();
        QVERIFY(progressOf(lesson).isLearned());
        QCOMPARE(faultIn(*this), "");
    }

    /// Other tests type whole puzzles. Here the last digit stands for them all.
    void finishPuzzle()
    {
        const Grid solution = solve(game().givens).solution;
        Position nearly = game().position;
        for (const Cell cell : nearly.digits().blankCells().withoutFirst())
            nearly.marks[cell].entry = solution[cell];
        session().document.edit(nearly);
        fillIn();
    }

    void takeRefreshers()
    {
        const std::vector<Technique> due = course().refreshersDue();
        QVERIFY(due.size() <= 3);
        if (!due.empty())
            start(Exercise::Refresher, due.front());
        for (const Technique technique : due) {
            QCOMPARE(game().practiced, technique);
            enter(rightMove());
            QVERIFY(body().contains("The next refresher of this technique is in"));
            visits[technique].push_back(today());
            press(Qt::Key_Return);
        }
        QVERIFY(course().refreshersDue().empty());
    }

    std::map<Technique, std::vector<Day>> visits;
};

const QStringList levelsReached{"Easy",
                                "Medium",
                                "Hard",
                                "Expert",
                                "Master",
                                "Extreme",
                                "Easy Killer",
                                "Medium Killer",
                                "Hard Killer",
                                "Expert Killer",
                                "Easy Thermo",
                                "Easy Arrow",
                                "Easy Kropki",
                                "Easy XV",
                                "Easy Whispers",
                                "Easy Renban",
                                "Easy Sandwich",
                                "Medium Anti-Knight",
                                "Medium Arrow, Kropki and Renban",
                                "Hard Jigsaw"};

void noteLevel(const Student& student, QStringList& levels)
{
    const QString prefix = "You are ready for ";
    if (const QString title = student.text("winTitle"); title.startsWith(prefix))
        levels << title.mid(prefix.size());
}

} // namespace

class WholeCourseTest : public QObject {
    Q_OBJECT

private slots:
    void everyLessonAndThenMonthsOfRefreshers()
    {
        Student student;
        student.type(student.digits().blankCells().first(), 1, Qt::ShiftModifier);
        const GameId own = student.game().id;
        QStringList levels;
        student.goOn(student.course().nextLesson().value());
        for (const Technique lesson : allLessons()) {
            student.takeLesson(lesson);
            if (QTest::currentTestFailed())
                return;
            noteLevel(student, levels);
            QVERIFY((student.text("winTitle") + student.text("winHelp"))
                        .contains("learned " + TechniqueNames::of(lesson)));
            if (lesson != allLessons().back())
                student.click("Next lesson");
        }
        QCOMPARE(levels, levelsReached);
        QVERIFY(student.text("winHelp").contains("That was the last lesson."));
        student.click("My game");
        QCOMPARE(student.game().id, own);

        for (const Technique lesson : allLessons())
            student.visits[lesson] = {today()};
        for (int day = 0; day < 90; ++day) {
            Student::wait(1);
            student.takeRefreshers();
        }
        for (const Technique lesson : allLessons()) {
            const std::vector<Day>& visits = student.visits[lesson];
            // Medium puzzles of its kind have not taken the place of these.
            const bool isEasyAndLast = chapterOf(lesson).leadsTo == Level::Easy
                                       && chapterOf(lesson).track() == Track::OtherRules;
            QVERIFY(levelOf(lesson) == Level::Easy && !isEasyAndLast ? visits.size() == 1
                                                                     : visits.size() >= 3);
            for (std::size_t visit = 2; visit < visits.size(); ++visit)
                QVERIFY(visits[visit] - visits[visit - 1] > visits[visit - 1] - visits[visit - 2]);
        }
        QCOMPARE(student.game().id, own);
    }

    void everyTest()
    {
        Student student;
        QStringList levels;
        for (const Chapter& chapter : allChapters()) {
            student.start(Exercise::Test, chapter.lessons.front());
            student.finishPuzzle();
            QVERIFY(student.course().isPassed(chapter));
            noteLevel(student, levels);
        }
        QCOMPARE(levels, levelsReached);
        QCOMPARE(student.course().nextLesson(), std::nullopt);

        Student::wait(200);
        QCOMPARE(student.course().refreshersDue().size(), 3U);
        student.takeRefreshers();
    }

    void aHintInAGameBringsItsTechniqueBackAndAMissBringsItSooner()
    {
        constexpr Technique pair = Technique::NakedPair;
        Student student;
        student.start(Exercise::Puzzle, pair);
        student.finishPuzzle();
        for (const int interval : {3, 6, 12}) {
            Student::wait(interval);
            student.takeRefreshers();
        }
        QCOMPARE(student.visits[pair].size(), 3U);

        Student::wait(1);
        student.start(Exercise::Practice, pair);
        Position stuck = student.game().position;
        stuck.givens = stuck.digits();
        for (const Cell cell : stuck.givens.filledCells())
            stuck.marks[cell] = {};
        student.session().games.play(newGame(stuck, Origin::Brought, today()));
        student.settle();
        QVERIFY(student.course().refreshersDue().empty());
        student.press(Qt::Key_H);
        QTRY_COMPARE_WITH_TIMEOUT(student.activity(), Activity::Kind::Hinting, patience);
        QCOMPARE(student.course().refreshersDue(), std::vector{pair});

        student.goOn(pair);
        QCOMPARE(student.text("title"), "Refresher");
        student.enter(student.wrongMove());
        student.press(Qt::Key_Return);
        student.enter(student.rightMove());
        QVERIFY(student.body().contains(
            "That took some help, so the next refresher of this technique is in 1 day"));
        QCOMPARE(student.progressOf(pair).refresher.value().due(), today() + days(1));
    }
};

QTEST_MAIN(WholeCourseTest)

} // namespace whole_course_test

#include "whole_course_test.moc"
