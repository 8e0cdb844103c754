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
[[nodiscard]] inline std::optional<Verdict> quickVerdictOf(const Grid& digits, CellSet cells)
{
    return quickVerdictOf(without(digits, digits.filledCells() - cells));
}

} // namespace ninefold::vision
