#include "render/fog_painter.h"

#include "render/shapes.h"

#include <QImage>

#include <algorithm>
#include <cmath>

namespace ninefold {
namespace {

/// In cells, and at most one.
qreal distanceToLight(QPointF point, Cell cell, CellSet lit)
{
    qreal nearest = 1;
    for (const int down : {-1, 0, 1}) {
        for (const int right : {-1, 0, 1}) {
            const std::optional<Cell> next = cell.moved({down, right}, largestSide);
            if (!next || !lit.contains(*next))
                continue;
            const QPointF away = point - QPointF(next->column() + 0.5, next->row() + 0.5);
            nearest = std::min(nearest, std::hypot(std::max(0., std::abs(away.x()) - 0.5),
                                                   std::max(0., std::abs(away.y()) - 0.5)));
        }
    }
    return nearest;
}

/// It thins out toward the light and billows a little, so it cannot pass for a shaded cell.
qreal densityAt(QPointF point, Cell cell, CellSet lit)
{
    constexpr qreal fringe = 0.3;
    const qreal depth = std::min(1., distanceToLight(point, cell, lit) / fringe);
    const qreal billow = std::sin(1.7 * point.x() + 1.4 * std::sin(1.1 * point.y()))
                         * std::sin(1.9 * point.y() + 1.2 * std::sin(0.9 * point.x()));
    return (0.15 + 0.85 * depth * (2 - depth)) * (0.9 + 0.1 * billow);
}

} // namespace

void paintFog(QPainter& painter, const Layout& layout, const BoardGeometry& geometry,
              const Theme& theme)
{
    constexpr int grain = 12;
    const CellSet lit = layout.cells() - layout.foggedCells();
    QImage mist(QSize(layout.columnCount(), layout.rowCount()) * grain, QImage::Format_ARGB32);
    mist.fill(faded(theme.fog, 0));
    for (const Cell cell : layout.foggedCells()) {
        for (int y = cell.row() * grain; y < (cell.row() + 1) * grain; ++y) {
            for (int x = cell.column() * grain; x < (cell.column() + 1) * grain; ++x) {
                const qreal density = densityAt(QPointF(x + 0.5, y + 0.5) / grain, cell, lit);
                mist.setPixelColor(
                    x, y, faded(theme.fog, theme.fog.alphaF() * static_cast<float>(density)));
            }
        }
    }
    const Smooth smooth(painter);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(
        geometry.fromCells().mapRect(QRectF(0, 0, layout.columnCount(), layout.rowCount())), mist);
}

} // namespace ninefold
