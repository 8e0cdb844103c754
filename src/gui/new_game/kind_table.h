#pragma once

#include "core/grid.h"
#include "core/puzzle_kind.h"

#include <QString>

#include <optional>
#include <vector>

namespace ninefold {

/// Three by three cells of a board, which show a rule.
struct Emblem {
    static constexpr int side = 3;

    Grid board;
    Cell topLeft{};
    /// For a rule that leaves no mark in the cells: those that it is about.
    CellSet shaded{};
    /// It stands before the middle row.
    std::optional<int> outsideNumber{};
};

/// A tile of the page New.
struct KindEntry {
    /// At its usual size.
    PuzzleKind kind;
    Emblem emblem;
};

/// Every kind that is dealt, in the order of the tiles.
[[nodiscard]] std::vector<KindEntry> kindTable();

/// What a kind that is dealt demands, in a sentence or two and in the language in force.
[[nodiscard]] QString summaryOf(PuzzleKind kind);

} // namespace ninefold
