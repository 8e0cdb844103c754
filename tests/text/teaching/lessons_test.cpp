#include "game/course/syllabus.h"
#include "generator/clutter.h"
#include "generator/practice.h"
#include "text/teaching/explain.h"
#include "text/teaching/lesson_rules.h"
#include "text/teaching/lessons.h"

#include <QRegularExpression>
#include <QTest>

namespace lessons_test {

using namespace ninefold;

namespace {

/// The lesson's own words, and those of each stored example.
QString allWordsOf(Technique technique)
{
    const Lesson lesson = Lessons::of(technique);
    QStringList words{lesson.idea, lesson.spotting};
    for (const Position& example : examplesOf(technique)) {
        const CandidateBoard board(example);
        const NextStep next{clearestStep(board, technique), board};
        for (const Frame& frame : explain(next).inReadingOrder())
            words << frame.text;
    }
    return words.join(' ');
}

struct Term {
    const char* use;
    const char* definition;
    /// One who opens a technique from a hint finds it on that very page.
    bool isAlwaysAtHand = false;
};

constexpr Term terms[] = {
    {"candidate", "A candidate is", true},
    {R"(\bsees?\b (both|each|all|every|the|one|it|an))", "see each other when", true},
    {"strong", "is a strong link", true},
    {"weak", "is a weak link", true},
    {"cage", "A cage is", true},
    {R"(r\dc\d)", "r2c7 means", true},
    {"region(?! sum)", "A region is", true},
    {"window", "A window is", true},
    {"forbidden", "The forbidden pattern is", true},
    {R"(\bbox)", "A box is"},
    {R"(\bnote(s|d)\b)", "with notes"},
    {R"((one|two|no|its|the) places?\b)", "A place for a digit"},
    {R"((that|each|two|a) lines?\b)", "A line is"},
    {"Highlight", "To highlight"},
    {R"(\b[YZ]\b[^-])", "X, Y and Z stand"},
    {R"(\ba given|givens)", "A given is"},
    {"lmost locked", "ALS is short"},
    {"rule of 45", "That is the rule of 45"},
    {"pivot", "A cell, the pivot"},
    {R"(\bfins?\b)", "called fins"},
    {R"(\bclues?\b)", "A clue is", true},
    {"shaft", "The shaft of an arrow is"},
};

/// What its example tells one who takes the lessons in their order.
QStringList newWordsIn(Technique lesson)
{
    QStringList sentences = Lessons::glossaryFor(lesson);
    for (const Technique earlier : lessonsThrough(chapterOf(lesson))) {
        if (earlier == lesson)
            break;
        for (const QString& taught : Lessons::glossaryFor(earlier))
            sentences.removeAll(taught);
    }
    return sentences;
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void noWordIsUsedBeforeItIsTaught()
    {
        QStringList untaught;
        for (const Technique technique : allTechniques) {
            const QString atHand = Lessons::glossaryFor(technique).join(' ');
            QString taught =
                hasLesson(technique) ? QString() : atHand + Lessons::of(technique).idea;
            for (const Technique lesson : lessonsThrough(chapterOf(technique))) {
                taught += newWordsIn(lesson).join(' ') + Lessons::of(lesson).idea;
                if (lesson == technique)
                    break;
            }
            const QString words = allWordsOf(technique);
            for (const auto& [use, definition, isAlwaysAtHand] : terms) {
                const auto found = QRegularExpression(use).match(words);
                if (found.hasMatch()
                    && (!taught.contains(definition)
                        || (isAlwaysAtHand && !atHand.contains(definition))))
                    untaught << TechniqueNames::of(technique) + ": " + found.captured();
            }
        }
        QVERIFY2(untaught.isEmpty(), qPrintable(untaught.join('\n')));
    }

    void aLessonBringsFewNewWords()
    {
        QCOMPARE(newWordsIn(Technique::NakedSingle).filter("A candidate is").size(), 1);
        QCOMPARE(newWordsIn(Technique::Claiming), QStringList());
        for (const Technique lesson : allLessons())
            QVERIFY(newWordsIn(lesson).size() <= (introducesRules(lesson) ? 4 : 2));
    }

    void onlyTheKnightsLessonSpeaksOfKnights()
    {
        for (const Technique lesson : allLessons())
            QCOMPARE(Lessons::glossaryFor(lesson).join(' ').contains("knight"),
                     lesson == Technique::WidePointing);
    }

    void theFirstLessonOnARuleShowsItOnTheBoard()
    {
        for (const Technique lesson : allLessons()) {
            if (!introducesRules(lesson) || lesson == Technique::LawOfLeftovers)
                continue;
            const Frame page = LessonRules::pageFor(workedExample(lesson).digits());
            QVERIFY2(page.drawing.shaded.size() >= 2 && page.text.contains("shaded"),
                     idOf(lesson).data());
        }
    }

    void aRuleIsShownWithTheDigitsOfAClue()
    {
        const auto shown = [](const Clue& clue) {
            Grid digits(*Layout::make({.clues = {clue}}));
            for (int column = 0; const int digit : {4, 8, 1, 3, 2, 9, 5, 6, 7})
                digits.set(Cell::at(0, column++), Digit(digit));
            return LessonRules::pageFor(digits).text.section('\n', 1).replace(QChar::Nbsp, ' ');
        };
        const Cells row = rayFrom(Cell::at(0, 0), {0, 1}, 9);
        using enum ClueKind;
        QCOMPARE(shown({Thermometer, {row[2], row[1]}}), "In the shaded cells, 1 < 8.");
        QCOMPARE(shown({BlackDot, {row[0], row[1]}}), "In the shaded cells, 2 × 4 = 8.");
        QCOMPARE(shown({Whispers, {row[1], row[2]}}), "In the shaded cells, 8 − 1 = 7.");
        QCOMPARE(shown({Sandwich, row, 5}),
                 "Between the ringed 1 and 9, the shaded cells make 3 + 2 = 5.");
        QCOMPARE(shown({Renban, {row[2], row[3], row[4]}}),
                 "The shaded line holds the run 1 to 3.");
    }
};

QTEST_GUILESS_MAIN(LessonsTest)

} // namespace lessons_test

#include "lessons_test.moc"
