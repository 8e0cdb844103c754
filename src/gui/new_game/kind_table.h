#pragma once

#include "core/grid.h"
#include "core/puzzle_kind.h"

#include <QString>

#include <vector>

namespace ninefold {

/// Three by three cells of a board, which show a rule.
struct Emblem {
    static constexpr int side = 3;

    Grid board;
    Cell topLeft{};
};

/// A tile of the page New.
struct KindEntry {
    /// At its usual size.
    PuzzleKind kind;
    /// One sentence.
    QString rule;
    Emblem emblem;
};

/// Every kind that is dealt, in the order of the tiles and in the language in force.
[[nodiscard]] std::vector<KindEntry> kindTable();

} // namespace ninefold
