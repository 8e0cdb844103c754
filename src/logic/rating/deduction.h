#pragma once

#include "logic/candidate_board.h"

#include <algorithm>
#include <optional>

// The steps that only the rating takes. Each finder expects a board without a single,
// and returns the step that Sudoku Explainer would take among those of its kind.

namespace ninefold::rating {

/// What a step is worth and what it rules out. A placement rules out the rest of its cell.
struct Deduction {
    int tenths = 0;
    CandidateSet eliminated{};

    /// Adds those of the digits that are candidates in the cells.
    void add(const CandidateBoard& board, CellSet cells, DigitSet digits)
    {
        for (const Digit digit : digits)
            eliminated[digit] |= board.places(digit) & cells;
    }
    [[nodiscard]] bool isEmpty() const { return std::ranges::all_of(eliminated, &CellSet::empty); }
    [[nodiscard]] std::optional<Deduction> unlessEmpty() const
    {
        return isEmpty() ? std::nullopt : std::optional(*this);
    }
};

/// A tenth for each of 4, 6, 8, 12, 16, 24... that a chain's nodes, less two, exceed.
[[nodiscard]] constexpr int lengthTenths(int nodes)
{
    int tenths = 0;
    for (int power = 4; nodes - 2 > power; power *= 2)
        tenths += nodes - 2 > power + power / 2 ? 2 : 1;
    return tenths;
}

[[nodiscard]] std::optional<Deduction> findUniqueLoop(const CandidateBoard& board);
[[nodiscard]] std::optional<Deduction> findBivalueGrave(const CandidateBoard& board);
[[nodiscard]] std::optional<Deduction> findAlignedPair(const CandidateBoard& board);
[[nodiscard]] std::optional<Deduction> findAlignedTriple(const CandidateBoard& board);
[[nodiscard]] std::optional<Deduction> findChainOrCycle(const CandidateBoard& board);
[[nodiscard]] std::optional<Deduction> findNishio(const CandidateBoard& board);
[[nodiscard]] std::optional<Deduction> findMultipleChains(const CandidateBoard& board);
[[nodiscard]] std::optional<Deduction> findDynamicChains(const CandidateBoard& board);

} // namespace ninefold::rating
