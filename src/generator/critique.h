#pragma once

#include "core/grid.h"
#include "solver/true_candidates.h"

#include <optional>
#include <stop_token>
#include <vector>

// What the engine tells a setter about a draft, along with `trueCandidates`. No puzzle may be one
// that is played as drawn. Each answer is the same on every machine, and is nothing once stopped.

namespace ninefold {

/// Some of what a setter put on the board.
struct PuzzleParts {
    CellSet givens;
    /// As `Layout::clues` has them, and in its order. A rule of the whole board is one too.
    std::vector<Clue> clues;

    [[nodiscard]] bool empty() const { return size() == 0; }
    [[nodiscard]] int size() const { return givens.size() + static_cast<int>(clues.size()); }
    bool operator==(const PuzzleParts&) const = default;
};

/// Each part whose removal alone leaves the puzzle with `solution` as its only one, as it is now.
/// Two of them may not both be needless. One that takes very long to prove so is left out.
[[nodiscard]] std::optional<PuzzleParts> needlessParts(const Grid& puzzle, const Grid& solution,
                                                       const std::stop_token& stop);

/// For a puzzle without a solution: parts that have none by themselves, and as few as a bounded
/// search finds. Each is needed for that, or else its search ran out. Empty if the regions alone
/// have no solution.
///
/// A negative rule is taken as it holds in the puzzle, so it is never blamed for two cells that a
/// dot, an X or a V frees from it. The same goes for a minimum or maximum beside another.
[[nodiscard]] std::optional<PuzzleParts> clashingParts(const Grid& puzzle,
                                                       const std::stop_token& stop);

/// Whole houses that cages cover exactly, but whose sums miss the total.
struct SumMismatch {
    /// The whole board if it is such an area, and else the smallest one.
    CellSet cells;
    /// What the cages there add up to.
    int stated = 0;
    /// What the houses do.
    int needed = 0;
    /// The smallest such area, which has a wrong sum in it.
    CellSet suspects;

    bool operator==(const SumMismatch&) const = default;
};

/// It takes no search. Of cages that overlap, it counts those of `Layout::cages`.
[[nodiscard]] std::optional<SumMismatch> sumMismatchOf(const Layout& layout);

/// Each cage that leaves the puzzle one solution once its sum makes up the difference, with that
/// sum.
[[nodiscard]] std::vector<Clue> correctedCages(const Grid& puzzle, const SumMismatch& mismatch,
                                               const std::stop_token& stop);

} // namespace ninefold
