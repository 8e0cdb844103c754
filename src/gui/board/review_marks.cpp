#include "gui/board/review_marks.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"
#include "gui/session/play_clock.h"
#include "render/cell_painter.h"
#include "render/digit_face.h"
#include "render/shapes.h"
#include "text/names.h"

#include <algorithm>
#include <ranges>

namespace ninefold {
namespace {

/// In the right-hand corner at the top or the foot. A small cell has no room beside its digit, so
/// there the label straddles the edge.
QRectF labelRect(const QRectF& cell, QSizeF size, Qt::Edge edge)
{
    const qreal depth = std::min(size.height() + cell.height() / 24, cell.height() / 4);
    const qreal left = cell.right() - cell.width() / 24 - size.width();
    return {
        {left, edge == Qt::TopEdge ? cell.top() + depth - size.height() : cell.bottom() - depth},
        size};
}

void paintLabel(QPainter& painter, const Review::Moment& moment, const Scene& scene,
                const BoardGeometry& geometry)
{
    const Theme& theme = currentTheme();
    const auto* mistake = std::get_if<Review::Mistake>(&moment.what);
    const QString text = mistake ? Names::digit(scene.position.layout(), mistake->digit)
                                 : clockText(moment.period.value().length);
    const qreal size = std::max(9., geometry.cellSide() * (mistake ? 0.22 : 0.17));
    const qreal width = size * (mistake ? 1 : 0.58 * static_cast<qreal>(text.size()));
    QRectF place = labelRect(geometry.cellRect(moment.cell), {width, size * 1.1},
                             mistake ? Qt::BottomEdge : Qt::TopEdge);
    place.moveBottom(std::min(place.bottom(), geometry.bounds().bottom()));

    const QColor& ink = mistake ? theme.error : theme.given;
    drawRounded(painter, place,
                mistake ? theme.errorFill : colorOf(lookOf(scene, moment.cell).fill, theme),
                Qt::NoPen);
    DigitFace(size, QFont::DemiBold).draw(painter, place.center(), text, ink);
    if (mistake) {
        const Smooth smooth(painter);
        const QRectF struck = inset(place, size / 7);
        painter.setPen(QPen(ink, std::max(1., size / 14)));
        painter.drawLine(struck.bottomLeft(), struck.topRight());
    }
}

} // namespace

Scene markedFor(Scene scene, const Review& review, std::size_t chosen)
{
    for (const Review::Moment& moment : review.moments) {
        if (std::holds_alternative<Review::Pause>(moment.what))
            scene.shaded.insert(moment.cell);
    }
    if (!review.moments.empty())
        scene.spotlit = {review.moments[chosen].cell};
    return scene;
}

void paintReviewLabels(QPainter& painter, const Review& review, std::size_t chosen,
                       const Scene& scene, const BoardGeometry& geometry)
{
    // Where moments share a cell, the chosen one ends up on top, or else the longest.
    for (const Review::Moment& moment : review.moments | std::views::reverse)
        paintLabel(painter, moment, scene, geometry);
    if (!review.moments.empty())
        paintLabel(painter, review.moments[chosen], scene, geometry);
}

} // namespace ninefold
