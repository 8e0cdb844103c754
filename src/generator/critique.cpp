#include "generator/critique.h"

#include "core/rules.h"
#include "generator/looks.h"
#include "generator/part_trials.h"
#include "solver/general/implied.h"
#include "solver/searcher.h"

#include <algorithm>

namespace ninefold {
namespace {

/// The fewest houses of one kind that hold the first, and that no cage leaves.
CellSet areaClosedToCages(const Layout& layout, House first)
{
    CellSet area = layout.cellsOf(first);
    for (CellSet before; before != area;) {
        before = area;
        for (const Cage& cage : layout.cages()) {
            if (cage.cells.intersects(area))
                area |= layout.cellsOfAll(layout.housesTouching(cage.cells)
                                          & housesOfKind(first.kind()));
        }
    }
    return area;
}

std::optional<SumMismatch> sumMismatchIn(const Layout& layout, CellSet area)
{
    const general::ImpliedSum left = general::sumLeftOf(layout, area);
    if (!left.inside.empty() || !left.outside.empty() || left.total == 0)
        return std::nullopt;
    const int needed = area.size() / layout.side() * layout.houseSum();
    return SumMismatch{area, needed - left.total, needed, area};
}

/// Without a part that it does not need, a puzzle is seldom very much harder to prove.
std::uint64_t guessesForEachPart(const Grid& puzzle, const Searcher& searcher,
                                 const std::stop_token& stop)
{
    constexpr std::uint64_t harder = 30;
    const auto most = static_cast<std::uint64_t>(guessesToSolve(puzzle));
    const general::Findings whole =
        searcher.search(puzzle, {.limit = 2, .mostGuesses = most, .stop = stop});
    return std::clamp(harder * whole.guesses, static_cast<std::uint64_t>(guessesAtAGlance), most);
}

} // namespace

std::optional<PuzzleParts> needlessParts(const Grid& puzzle, const Grid& solution,
                                         const std::stop_token& stop)
{
    const std::vector<Clue>& clues = puzzle.layout().clues();
    PuzzleParts needless;

    const Grid bare = puzzle.on(boardWith(puzzle.layout(), clues));
    const Searcher searcher(bare.layout());
    const std::uint64_t mostGuesses = guessesForEachPart(bare, searcher, stop);
    for (const Cell cell : puzzle.filledCells()) {
        if (stop.stop_requested())
            break;
        const general::Findings others = searcher.search(
            without(bare, {cell}), {.excluded = Candidate{cell, puzzle.digitAt(cell)},
                                    .mostGuesses = mostGuesses,
                                    .stop = stop});
        needless.givens.assign(cell, others.count == 0 && !others.wasCutShort);
    }

    for (const Clue& clue : clues) {
        if (stop.stop_requested())
            break;
        std::vector<Clue> rest = clues;
        std::erase(rest, clue);
        const SharedLayout board = boardWith(puzzle.layout(), std::move(rest));
        // Without its dot, a negative rule may forbid the very digits of the solution.
        if (!board || !isValidSolution(solution.on(board)))
            continue;
        const std::optional<Outcome> outcome =
            solveWithin(puzzle.on(board), Guesses{mostGuesses}, stop);
        if (outcome && outcome->verdict == Verdict::Unique)
            needless.clues.push_back(clue);
    }
    return stop.stop_requested() ? std::nullopt : std::optional(needless);
}

std::optional<SumMismatch> sumMismatchOf(const Layout& layout)
{
    std::optional<SumMismatch> smallest;
    for (const House house : layout.houses()) {
        // Diagonals and extra regions may overlap, so each counts alone.
        const CellSet area = (allLines | allBoxes).contains(house)
                                 ? areaClosedToCages(layout, house)
                                 : layout.cellsOf(house);
        if (smallest && smallest->cells.size() <= area.size())
            continue;
        if (const std::optional<SumMismatch> mismatch = sumMismatchIn(layout, area))
            smallest = mismatch;
    }
    std::optional<SumMismatch> whole = sumMismatchIn(layout, layout.cells());
    if (!whole || !smallest)
        return smallest;
    whole->suspects = smallest->cells;
    return whole;
}

std::vector<Clue> correctedCages(const Grid& puzzle, const SumMismatch& mismatch,
                                 const std::stop_token& stop)
{
    std::vector<Clue> corrected;
    for (const Clue& cage : puzzle.layout().clues()) {
        if (cage.kind != ClueKind::Cage || !cage.value
            || !mismatch.suspects.containsAll(cage.area()))
            continue;
        Clue changed = cage;
        changed.value = *cage.value + mismatch.needed - mismatch.stated;
        std::vector<Clue> clues = puzzle.layout().clues();
        std::ranges::replace(clues, cage, changed);
        const SharedLayout board = boardWith(puzzle.layout(), std::move(clues));
        const auto outcome =
            board ? solveWithin(puzzle.on(board), guessesAtAGlance, stop) : std::nullopt;
        if (outcome && outcome->verdict == Verdict::Unique)
            corrected.push_back(changed);
    }
    return corrected;
}

} // namespace ninefold
