#include "game/pen_marks.h"

#include <algorithm>

namespace ninefold {
namespace {

using Form = PenMark::Form;

bool isMiddleOfCell(PenPoint point)
{
    return point.row % 2 == 1 && point.column % 2 == 1;
}

CellSet cellsTouching(PenPoint point, const Layout& layout)
{
    CellSet cells;
    for (const int row : {(point.row - 1) / 2, point.row / 2}) {
        for (const int column : {(point.column - 1) / 2, point.column / 2}) {
            if (row < layout.rowCount() && column < layout.columnCount())
                cells.insert(Cell::at(row, column));
        }
    }
    return cells;
}

/// Takes off whatever lies in the place of `mark`, and tells what that was.
std::optional<Form> takeOff(Position& position, const PenMark& mark)
{
    std::optional<Form> taken;
    std::erase_if(position.penMarks, [&](const PenMark& other) {
        const bool isThere = other.first == mark.first && other.second == mark.second;
        if (isThere)
            taken = other.form;
        return isThere;
    });
    return taken;
}

void putOn(Position& position, const PenMark& mark)
{
    if (mark.fits(position.layout().rowCount(), position.layout().columnCount()))
        position.penMarks.insert(mark);
}

} // namespace

CellSet cellsUnder(const PenMark& mark, const Layout& layout)
{
    const auto& [first, second, form, color] = mark;
    if (isMiddleOfCell(first))
        return cellsTouching(first, layout) | cellsTouching(second, layout);
    return cellsTouching({(first.row + second.row) / 2, (first.column + second.column) / 2},
                         layout);
}

CellSet cellsUnder(std::span<const PenMark> marks, const Layout& layout)
{
    CellSet cells;
    for (const PenMark& mark : marks)
        cells |= cellsUnder(mark, layout);
    return cells;
}

Position withStroke(Position position, std::span<const PenPoint> path, Color color)
{
    bool erases = false;
    for (std::size_t step = 1; step < path.size(); ++step) {
        const PenMark line = PenMark::between(path[step - 1], path[step], color);
        const bool wasThere = takeOff(position, line).has_value();
        if (step == 1)
            erases = wasThere;
        if (!erases)
            putOn(position, line);
    }
    return position;
}

Position withSpotCycled(Position position, PenPoint spot, Color color)
{
    const PenMark cross{spot, spot, Form::Cross, color};
    const std::optional<Form> before = takeOff(position, cross);
    if (!before && isMiddleOfCell(spot))
        putOn(position, {spot, spot, Form::Ring, color});
    else if (before != Form::Cross)
        putOn(position, cross);
    return position;
}

Position withEdgeCycled(Position position, PenPoint middle, Color color)
{
    const int down = middle.row % 2;
    const int across = middle.column % 2;
    const PenMark line = PenMark::between({middle.row - down, middle.column - across},
                                          {middle.row + down, middle.column + across}, color);
    const PenMark cross{middle, middle, Form::Cross, color};
    const bool hadCross = takeOff(position, cross).has_value();
    if (takeOff(position, line))
        putOn(position, cross);
    else if (!hadCross)
        putOn(position, line);
    return position;
}

Position withoutPenMarks(Position position, CellSet cells)
{
    std::erase_if(position.penMarks, [&](const PenMark& mark) {
        return cellsUnder(mark, position.layout()).intersects(cells);
    });
    return position;
}

} // namespace ninefold
