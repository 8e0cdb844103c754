#include "vision/invented_cages.h"

#include "core/neighbors.h"

#include <QPainter>
#include <QPainterPath>

namespace ninefold::test {

InventedCages::InventedCages(const Layout& layout, Random& random)
    : m_layout(layout), m_inset(0.06 + 0.001 * random.below(70)),
      m_lineWidth(0.012 + 0.001 * random.below(20)), m_sumSize(0.22 + 0.001 * random.below(90)),
      m_dashes(random.pick(std::array{Qt::DashLine, Qt::DashLine, Qt::DotLine, Qt::SolidLine})),
      m_hasSumsAtBottom(random.below(8) == 0)
{
    if (random.below(5) >= 2)
        return;
    m_hasOutlines = m_hasSumsAtBottom || random.below(2) == 0;
    for (const Cage& cage : layout.cages()) {
        QColor color;
        const auto isTaken = [&] {
            return std::ranges::any_of(cage.cells, [&](Cell cell) {
                return std::ranges::any_of(neighborsOf(cell),
                                           [&](Cell next) { return m_colors[next] == color; });
            });
        };
        for (int hue = 0; hue == 0 || isTaken(); hue += 77)
            color = QColor::fromHsv(hue % 360, 255, 255);
        for (const Cell cell : cage.cells)
            m_colors[cell] = color;
    }
}

void InventedCages::paint(QPainter& painter, const QRectF& board, const QColor& ink,
                          const std::function<QColor(Cell)>& paperOf) const
{
    const double pitch = board.width() / 9;
    const auto placeOf = [&](Cell cell) {
        return QRectF(board.topLeft() + pitch * QPointF(cell.column(), cell.row()),
                      QSizeF(pitch, pitch));
    };
    QFont font = painter.font();
    font.setPixelSize(qRound(m_sumSize * pitch));
    painter.setFont(font);
    const double inset = m_inset * pitch;
    for (const Cage& cage : m_layout.cages()) {
        QRegion outside(board.adjusted(-pitch, -pitch, pitch, pitch).toRect());
        QRegion inside = outside;
        for (const Cell cell : cage.cells)
            outside -= placeOf(cell).toAlignedRect();
        for (const QRect& part : outside)
            inside -= QRectF(part).adjusted(-inset, -inset, inset, inset).toRect();
        QPainterPath outline;
        outline.addRegion(inside);
        if (m_hasOutlines)
            painter.strokePath(outline.simplified(),
                               QPen(ink, qMax(1., m_lineWidth * pitch), m_dashes));

        const Cell cell = m_hasSumsAtBottom ? listOf(cage.cells).back() : cage.cells.first();
        const QString text = QString::number(cage.sum.value_or(0));
        const QRectF shape = QFontMetricsF(font).tightBoundingRect(text);
        QRectF place = shape;
        const QPointF indent(0.075 * pitch, 0.075 * pitch);
        if (m_hasSumsAtBottom)
            place.moveBottomRight(placeOf(cell).bottomRight() - indent);
        else
            place.moveTopLeft(placeOf(cell).topLeft() + indent);
        if (cage.sum) {
            painter.fillRect(place.adjusted(-1, -1, 2, 2), paperOf(cell));
            painter.setPen(ink);
            painter.drawText(place.topLeft() - shape.topLeft(), text);
        }
    }
}

} // namespace ninefold::test
