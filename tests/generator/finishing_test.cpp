#include "core/rules.h"
#include "generator/assessment.h"
#include "generator/finishing.h"
#include "generator/generator.h"
#include "support/planted_puzzles.h"

#include <QTest>

namespace finishing_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

constexpr Seed seed{25};

Grid finished(Grid draft, const Finish& finish)
{
    for (const Cell cell : finish.added.filledCells())
        draft.set(cell, finish.added[cell]);
    return draft;
}

/// What holds of every finish.
bool isSound(const Finish& finish, const Grid& draft, Symmetry symmetry)
{
    const Grid puzzle = finished(draft, finish);
    const CellSet added = finish.added.filledCells();
    const auto assessment = assess(puzzle, {});
    return finish.added.sharedLayout() == draft.sharedLayout()
           && !added.intersects(draft.filledCells())
           && puzzle.filledCells().containsAll(imageOf(added, symmetry, draft.layout().side()))
           && assessment && assessment->level() == finish.level;
}

Grid dealt(Level level, PuzzleKind kind)
{
    return generatePuzzle({.level = level, .kind = kind}, seed)->givens;
}

} // namespace

class FinishingTest : public QObject {
    Q_OBJECT

private slots:
    void finishesEveryKindOfClue()
    {
        int finishedCount = 0;
        for (std::size_t index = 0; const ClueKind kind : allClueKinds) {
            Random random(seed, ++index);
            const int side = index % 3 == 0 && kind != ClueKind::Windows ? 6 : 4;
            const Symmetry symmetry = random.pick(allSymmetries);
            const Grid draft = plantedPuzzle(side, kind, random);
            const auto finish = finishDraft(draft, random.pick(allLevels), symmetry, seed, {});
            QCOMPARE(finish.has_value(), plain::countSolutions(draft, 1) == 1);
            if (!finish)
                continue;
            QVERIFY2(isSound(*finish, draft, symmetry), std::string(idOf(kind)).c_str());
            QCOMPARE(plain::countSolutions(finished(draft, *finish), 2), 1);
            ++finishedCount;
        }
        QVERIFY(finishedCount > 25);
    }

    void anEmptySmallBoardGetsTheFewestThereCanBe()
    {
        const Grid empty(*Layout::make({4}));
        const Finish finish = finishDraft(empty, Level::Easy, Symmetry::None, seed, {}).value();
        QCOMPARE(finish.added.filledCells().size(), 4);
        QVERIFY(finishDraft(empty, Level::Easy, Symmetry::None, seed, {}) == finish);
    }

    void anEmptyBoardReachesItsLevel()
    {
        for (const auto& [level, symmetry] : {std::pair(Level::Hard, Symmetry::Rotational),
                                              std::pair(Level::Extreme, Symmetry::None)}) {
            const Finish finish = finishDraft(Grid(), level, symmetry, seed, {}).value();
            QVERIFY(isSound(finish, Grid(), symmetry));
            QVERIFY(finish.level == level);
            QVERIFY(finish.added.filledCells().size() <= 24);
        }
    }

    void oneGivenIsFoundWhereOneIsEnough()
    {
        for (const PuzzleKind kind : {PuzzleKind(), PuzzleKind().with(Rule::Thermo)}) {
            const Grid puzzle = dealt(Level::Medium, kind);
            const Grid draft = without(puzzle, {puzzle.filledCells().first()});
            const Finish finish =
                finishDraft(draft, Level::Medium, Symmetry::None, seed, {}).value();
            QVERIFY(isSound(finish, draft, Symmetry::None));
            QVERIFY(finish.level == Level::Medium);
            QCOMPARE(finish.added.filledCells().size(), 1);
        }
    }

    void givensMakeAHardKillerEasier()
    {
        const Grid draft = dealt(Level::Expert, PuzzleKind().with(Rule::Killer));
        const Finish finish =
            finishDraft(draft, Level::Medium, Symmetry::Rotational, seed, {}).value();
        QVERIFY(isSound(finish, draft, Symmetry::Rotational));
        QVERIFY(finish.level == Level::Medium);
        QVERIFY(finish.added.filledCells().size() <= 4);
    }

    void aDraftThatIsTooEasyStaysAsItIs()
    {
        const Grid draft = dealt(Level::Medium, PuzzleKind().with(Rule::Killer));
        QVERIFY(finishDraft(draft, Level::Master, Symmetry::None, seed, {})
                == (Finish{Grid(draft.sharedLayout()), Level::Medium}));
    }

    void nothingComesBackOnceStopped()
    {
        static const std::stop_source source;
        source.request_stop();
        QVERIFY(!finishDraft(Grid(), Level::Easy, Symmetry::None, seed, source.get_token()));
    }
};

QTEST_GUILESS_MAIN(FinishingTest)

} // namespace finishing_test

#include "finishing_test.moc"
