#include "gui/board/flourish.h"

#include "gui/appearance.h"
#include "render/shapes.h"

#include <cmath>

namespace ninefold {
namespace {

/// Lengths are shares of the board's side.
constexpr qreal halfWidth = 0.3;
constexpr qreal longestWay = 1.42;

} // namespace

Flourish::Flourish(QObject* parent) : QVariantAnimation(parent)
{
    setStartValue(-halfWidth);
    setEndValue(longestWay + halfWidth);
    setDuration(1100);
}

void Flourish::spreadFrom(Cell origin)
{
    m_origin = origin;
    start();
}

void Flourish::paint(QPainter& painter, const Layout& layout, const BoardGeometry& geometry) const
{
    if (state() != Running)
        return;
    for (const Cell cell : layout.cells()) {
        const qreal way = std::hypot(cell.row() - m_origin.row(), cell.column() - m_origin.column())
                          / layout.side();
        const qreal height = 1 - std::abs(way - currentValue().toReal()) / halfWidth;
        if (height > 0)
            painter.fillRect(geometry.cellRect(cell),
                             faded(currentTheme().entry, static_cast<float>(0.24 * height)));
    }
}

} // namespace ninefold
