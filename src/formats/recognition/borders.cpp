#include "formats/recognition/borders.h"

#include <QtMath>

#include <algorithm>

namespace ninefold::formats::recognition {

void Borders::add(const Outline& outline)
{
    for (qsizetype index = 1; index < outline.points.size(); ++index) {
        const QPointF from = outline.points[index - 1];
        const QPointF to = outline.points[index];
        const bool isLevel = std::abs(from.y() - to.y()) < std::abs(from.x() - to.x());
        const double start = isLevel ? std::min(from.x(), to.x()) : std::min(from.y(), to.y());
        const double end = start + lengthOf(to - from);
        for (int cell = qCeil(start - 0.5); cell + 0.5 < end; ++cell) {
            if (isLevel)
                addBeside({cell + 0.5, from.y()}, {1, 0}, outline.isDashed);
            else
                addBeside({from.x(), cell + 0.5}, {0, 1}, outline.isDashed);
        }
    }
}

void Borders::addBeside(QPointF point, Offset across, bool isInside)
{
    for (const int sign : {-1, 1}) {
        const Offset step{sign * across.rows, sign * across.columns};
        const std::optional<Cell> cell =
            cellAt(point - 0.4 * QPointF(step.columns, step.rows), m_side);
        if (cell && (!isInside || cell == cellAt(point, m_side)))
            m_sides.emplace(*cell, step);
    }
}

void Borders::addAround(CellSet cells)
{
    for (const Cell cell : cells) {
        for (const Offset step : sideSteps) {
            const std::optional<Cell> next = cell.moved(step, m_side);
            if (!next || !cells.contains(*next))
                m_sides.emplace(cell, step);
        }
    }
}

bool Borders::part(Cell first, Cell second) const
{
    return m_sides.contains({first, first.offsetTo(second)})
           || m_sides.contains({second, second.offsetTo(first)});
}

bool Borders::runWithin(CellSet cells) const
{
    return std::ranges::any_of(m_sides, [&](const std::pair<Cell, Offset>& side) {
        const std::optional<Cell> next = side.first.moved(side.second, m_side);
        return next && cells.containsAll({side.first, *next});
    });
}

bool Borders::enclose(CellSet cells) const
{
    return std::ranges::all_of(cells, [&](Cell cell) {
        return std::ranges::all_of(sideSteps, [&](Offset step) {
            const std::optional<Cell> next = cell.moved(step, m_side);
            return m_sides.contains({cell, step}) == (!next || !cells.contains(*next));
        });
    });
}

} // namespace ninefold::formats::recognition
