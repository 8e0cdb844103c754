#include "gui/make/clue_target.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace ninefold {
namespace {

int signOf(double value)
{
    return value < 0 ? -1 : 1;
}

Cell nearestCell(double row, double column, int side)
{
    const auto line = [side](double place) {
        return std::clamp(static_cast<int>(std::floor(place)), 0, side - 1);
    };
    return Cell::at(line(row), line(column));
}

/// Away from the nearest edge. A diagonal also leans toward `slant` along that edge.
Offset inwardFrom(PenTip place, ClueKind kind, Offset slant, int side)
{
    const double middle = side / 2.;
    const Offset inward{signOf(middle - place.row), signOf(middle - place.column)};
    if (shapeOf(kind) == ClueShape::Outside)
        slant = {};
    return std::abs(middle - place.row) >= std::abs(middle - place.column)
               ? Offset{inward.rows, slant.columns}
               : Offset{slant.rows, inward.columns};
}

Cells rayThrough(Cell cell, Offset aim, int side)
{
    return rayFrom(rayFrom(cell, {-aim.rows, -aim.columns}, side).back(), aim, side);
}

/// Empty where it would leave the board.
Cells twinAt(CellSet original, Cell start, int side)
{
    Cells twin;
    for (const Cell cell : original) {
        const std::optional<Cell> moved = cell.moved(original.first().offsetTo(start), side);
        if (!moved)
            return {};
        twin.push_back(*moved);
    }
    return twin;
}

} // namespace

bool isPathClue(ClueKind kind)
{
    return shapeOf(kind) == ClueShape::Line || shapeOf(kind) == ClueShape::Arrow;
}

Cells targetOf(const DraftState& state)
{
    const ClueKind kind = std::get<ClueKind>(state.tool);
    const int side = state.draft.layout().side();
    if (standsOutside(kind))
        return rayThrough(state.cursor, aimOf(state), side);
    if (shapeOf(kind) == ClueShape::Corner) {
        const Cell first = state.selection.first();
        return listOf(blockAt(nearestCell(first.row(), first.column(), side - 1), {2, 2}));
    }
    if (!state.original.empty())
        return twinAt(state.original, state.cursor, side);
    // One cell of a cage stands for all of it.
    for (const Clue& clue : state.draft.clues()) {
        if (kind == ClueKind::Cage && clue.kind == kind && state.selection.isSingle()
            && clue.area().contains(state.cursor))
            return clue.cells;
    }
    return listOf(state.selection);
}

Offset aimOf(const DraftState& state)
{
    const int side = state.draft.layout().side();
    const PenTip middle{state.cursor.row() + 0.5, state.cursor.column() + 0.5};
    const Offset toCenter{signOf(side / 2. - middle.row), signOf(side / 2. - middle.column)};
    return state.aim.value_or(inwardFrom(middle, std::get<ClueKind>(state.tool), toCenter, side));
}

bool canAim(ClueKind kind, Offset way)
{
    return (way.rows != 0 && way.columns != 0) == (shapeOf(kind) == ClueShape::OutsideDiagonal);
}

std::optional<Clue> newestClueOn(const Draft& draft, Cell cell)
{
    for (const Clue& clue : draft.clues() | std::views::reverse) {
        if (standsOutside(clue.kind) ? clue.cells.front() == cell : clue.area().contains(cell))
            return clue;
    }
    return std::nullopt;
}

void pointAt(DraftState& state, PenTip place)
{
    // A click this near to the middle of a cell only moves the cursor.
    constexpr double reachOfMiddle = 0.2;
    const ClueKind kind = std::get<ClueKind>(state.tool);
    const int side = state.draft.layout().side();
    const Cell cell = nearestCell(place.row, place.column, side);
    const double down = place.row - cell.row() - 0.5;
    const double across = place.column - cell.column() - 0.5;
    state.moveTo(cell);
    if (standsOutside(kind)) {
        const Offset aim = inwardFrom(place, kind, {signOf(down), signOf(across)}, side);
        // A click in the margin is where the number is to stand.
        if (std::max(std::abs(down), std::abs(across)) > 0.5)
            state.moveTo(nearestCell(place.row + aim.rows, place.column + aim.columns, side));
        state.aim = aim;
    } else if (shapeOf(kind) == ClueShape::Corner) {
        state.moveTo(nearestCell(place.row - 0.5, place.column - 0.5, side - 1));
    } else if (shapeOf(kind) == ClueShape::Edge
               && std::max(std::abs(down), std::abs(across)) > reachOfMiddle) {
        const Offset way =
            std::abs(down) > std::abs(across) ? Offset{signOf(down), 0} : Offset{0, signOf(across)};
        state.selection.insert(cell.moved(way, side).value_or(cell));
    }
}

} // namespace ninefold
