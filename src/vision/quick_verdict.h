#pragma once

#include "solver/solver.h"

namespace ninefold::vision {

/// Nothing for a puzzle that would keep its reader waiting, as some killers do.
[[nodiscard]] inline std::optional<Verdict> quickVerdictOf(const Grid& puzzle)
{
    constexpr Guesses most{1500};
    const std::optional<Outcome> outcome = solveWithin(puzzle, most);
    return outcome ? std::optional(outcome->verdict) : std::nullopt;
}

/// The same for the digits of those cells alone.
[[nodiscard]] inline std::optional<Verdict> quickVerdictOf(Grid digits, CellSet cells)
{
    for (const Cell cell : digits.filledCells() - cells)
        digits.clear(cell);
    return quickVerdictOf(digits);
}

} // namespace ninefold::vision
