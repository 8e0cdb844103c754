#include "gui/picture/picture_view.h"

#include "gui/appearance.h"
#include "gui/keys.h"
#include "vision/sighting.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace ninefold {
namespace {

constexpr qreal handleRadius = 8;

QPolygonF cornersOf(const QRectF& rectangle)
{
    return QPolygonF(rectangle).first(4);
}

} // namespace

void paintDoubt(QPainter& painter, const QRectF& cell)
{
    // An outline would run through a cage's sum, which may be the very thing in doubt.
    QColor color = currentTheme().error;
    const qreal side = 0.3 * cell.width();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{cell.topRight(), cell.topRight() + QPointF(0, side),
                                  cell.topRight() - QPointF(side, 0)});
    color.setAlphaF(0.16F);
    painter.fillRect(cell, color);
}

PictureView::PictureView(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Picture"));
    setAccessibleDescription(tr("The grid from which the puzzle was read."));
}

void PictureView::showPicture(const QImage& picture, const QPolygonF& corners)
{
    if (picture.cacheKey() == m_picture.cacheKey() && corners == m_corners)
        return;
    m_picture = picture;
    m_reduced = {};
    m_corners = corners;
    m_rotation = 90 * qRound(QLineF(corners[0], corners[1]).angle() / 90);
    update();
}

void PictureView::mark(Cell cursor, CellSet doubtful, bool magnifies)
{
    m_magnifies = magnifies;
    m_cursor = cursor;
    m_doubtful = doubtful;
    update();
}

void PictureView::setMovingCorners(bool isMoving)
{
    if (isMoving == m_heldCorner.has_value())
        return;
    m_heldCorner = isMoving ? std::optional(0) : std::nullopt;
    setFocusPolicy(isMoving ? Qt::StrongFocus : Qt::NoFocus);
    if (isMoving)
        setFocus();
    update();
}

QTransform PictureView::placement() const
{
    QTransform placement;
    if (!m_heldCorner) {
        QTransform::quadToQuad(m_corners, cornersOf(gridArea()), placement);
        return placement;
    }
    placement.rotate(m_rotation);
    const QRectF turned = placement.mapRect(QRectF(m_picture.rect()));
    const qreal margin = 2 * (handleRadius + 2);
    const qreal scale =
        std::min((width() - margin) / turned.width(), (height() - margin) / turned.height());
    const QPointF shift = QRectF(rect()).center() - scale * turned.center();
    return placement * QTransform(scale, 0, 0, scale, shift.x(), shift.y());
}

QRectF PictureView::gridArea() const
{
    const qreal side = 0.98 * std::min(width(), height());
    QRectF area(0, 0, side, side);
    area.moveCenter(QRectF(rect()).center());
    return area;
}

QRectF PictureView::areaOf(Cell cell) const
{
    const QRectF grid = gridArea();
    const qreal pitch = grid.width() / vision::gridSide;
    return {grid.topLeft() + pitch * QPointF(cell.column(), cell.row()), QSizeF(pitch, pitch)};
}

void PictureView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_picture.isNull())
        return;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintPicture(painter);
    if (m_heldCorner) {
        paintCorners(painter);
        return;
    }
    for (const Cell cell : m_doubtful)
        paintDoubt(painter, areaOf(cell));
    painter.setPen(QPen(currentTheme().entry, 2.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(areaOf(m_cursor));
    if (m_magnifies)
        paintMagnified(painter);
}

/// It lies in the corner that is farthest from the cursor.
void PictureView::paintMagnified(QPainter& painter) const
{
    const QRectF cell = areaOf(m_cursor);
    const qreal margin = 0.12 * cell.width();
    const auto farFrom = [](int line) {
        return line > vision::gridSide / 2 ? 0 : vision::gridSide - 3;
    };
    const QRectF lens(
        areaOf(Cell::at(farFrom(m_cursor.row()), farFrom(m_cursor.column()))).topLeft(),
        3 * cell.size());
    QTransform magnify;
    QTransform::quadToQuad(cornersOf(cell.adjusted(-margin, -margin, margin, margin)),
                           cornersOf(lens), magnify);
    painter.save();
    painter.fillRect(lens, currentTheme().cell);
    painter.setClipRect(lens);
    painter.setTransform(placement() * magnify);
    painter.drawImage(0, 0, m_picture);
    painter.restore();
    painter.drawRect(lens);
}

void PictureView::paintPicture(QPainter& painter)
{
    const QTransform toWidget = placement();
    const QLineF top(m_corners[0], m_corners[1]);
    const qreal scale = m_heldCorner ? toWidget.map(QLineF(0, 0, 1, 0)).length()
                                     : gridArea().width() / std::max(1.0, top.length());
    const int wanted = std::clamp(qRound(1.3 * scale * devicePixelRatioF() * m_picture.width()), 1,
                                  m_picture.width());
    if (m_reduced.width() != wanted)
        m_reduced = m_picture.scaledToWidth(wanted, Qt::SmoothTransformation);

    painter.save();
    if (!m_heldCorner) {
        const qreal margin = 0.01 * gridArea().width();
        painter.setClipRect(gridArea().adjusted(-margin, -margin, margin, margin));
    }
    painter.setTransform(toWidget);
    painter.drawImage(QRectF(m_picture.rect()), m_reduced);
    painter.restore();
}

void PictureView::paintCorners(QPainter& painter) const
{
    const Theme& theme = currentTheme();
    const QPolygonF corners = placement().map(m_corners);
    painter.setPen(QPen(theme.entry, 2));
    painter.drawPolygon(corners);
    for (int corner = 0; corner < corners.size(); ++corner) {
        painter.setBrush(corner == m_heldCorner ? theme.entry : theme.cell);
        painter.drawEllipse(corners[corner], handleRadius, handleRadius);
    }
}

void PictureView::keyPressEvent(QKeyEvent* event)
{
    if (!m_heldCorner) {
        event->ignore();
    } else if (const std::optional<QPoint> direction = arrowOf(*event)) {
        const int step = event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 6;
        moveCornerTo(placement().map(m_corners[*m_heldCorner]) + step * *direction);
    } else if (event->key() == Qt::Key_Space) {
        m_heldCorner = (*m_heldCorner + 1) % 4;
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PictureView::mousePressEvent(QMouseEvent* event)
{
    const QPointF place = event->position();
    if (m_heldCorner) {
        const QPolygonF corners = placement().map(m_corners);
        const auto distance = [&](QPointF corner) { return QLineF(corner, place).length(); };
        m_heldCorner =
            static_cast<int>(std::ranges::min_element(corners, {}, distance) - corners.begin());
        moveCornerTo(place);
        return;
    }
    const QPointF cells = (place - gridArea().topLeft()) / areaOf({}).width();
    const auto lineOf = [](qreal cell) {
        return std::clamp(static_cast<int>(cell), 0, vision::gridSide - 1);
    };
    if (gridArea().contains(place))
        emit cellClicked(Cell::at(lineOf(cells.y()), lineOf(cells.x())));
}

void PictureView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_heldCorner)
        moveCornerTo(event->position());
}

void PictureView::moveCornerTo(QPointF place)
{
    const QPointF corner = placement().inverted().map(place);
    m_corners[*m_heldCorner] = {std::clamp<qreal>(corner.x(), 0, m_picture.width()),
                                std::clamp<qreal>(corner.y(), 0, m_picture.height())};
    update();
    emit cornersMoved(m_corners);
}

} // namespace ninefold
