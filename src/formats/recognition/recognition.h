#pragma once

#include "core/layout_plan.h"

namespace ninefold::formats {

/// A square Sudoku whose clues are only drawn.
struct DrawnSudoku {
    /// It has the clues that keys or metadata state. It has no regions unless the file lists them.
    const LayoutPlan& plan;
    const Publication& publication;
    const Table<Cell, std::optional<Digit>>& givens;
};

struct Recognition {
    /// With its regions, and with the clues that the drawings and the words seem to mean.
    LayoutPlan plan;
    /// False if some words or drawings were passed over, so that it probably lacks a rule.
    bool isWhole = false;
};

/// Nothing if the drawings and words seem to mean an unknown rule. The caller must still prove that
/// the result has exactly one solution.
[[nodiscard]] std::optional<Recognition> recognized(const DrawnSudoku& puzzle);

} // namespace ninefold::formats
