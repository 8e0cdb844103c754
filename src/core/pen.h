#pragma once

#include "core/cell.h"
#include "core/color.h"

#include <algorithm>
#include <cstdlib>

namespace ninefold {

/// The middle of a cell or of an edge, or a corner. It counts half cells from the top left corner.
struct PenPoint {
    int row = 0;
    int column = 0;

    [[nodiscard]] static constexpr PenPoint middleOf(Cell cell)
    {
        return {2 * cell.row() + 1, 2 * cell.column() + 1};
    }

    constexpr auto operator<=>(const PenPoint&) const = default;
};

/// What a player drew with the pen.
struct PenMark {
    /// Saved games store these numbers.
    enum class Form : std::uint8_t { Line = 0, Cross = 1, Ring = 2 };

    PenPoint first;
    /// A line's comes after `first`, so that it has one spelling. That of any other is `first`.
    PenPoint second;
    Form form = Form::Line;
    Color color{};

    [[nodiscard]] static constexpr PenMark between(PenPoint one, PenPoint other, Color color)
    {
        return {std::min(one, other), std::max(one, other), Form::Line, color};
    }

    /// A line joins the middles of two cells that touch, or two corners of one cell.
    [[nodiscard]] bool fits(int rows, int columns) const
    {
        const auto isOnBoard = [&](PenPoint point) {
            return point.row >= 0 && point.row <= 2 * rows && point.column >= 0
                   && point.column <= 2 * columns;
        };
        const auto isStep = [](int distance) { return distance == 0 || std::abs(distance) == 2; };
        if (!isOnBoard(first) || !isOnBoard(second))
            return false;
        if (form != Form::Line)
            return first == second && form <= Form::Ring;
        return first < second && first.row % 2 == first.column % 2 && isStep(second.row - first.row)
               && isStep(second.column - first.column);
    }

    constexpr auto operator<=>(const PenMark&) const = default;
};

} // namespace ninefold
