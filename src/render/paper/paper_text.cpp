#include "render/paper/paper_text.h"

#include "render/digit_face.h"

#include <QPainter>
#include <QTextLayout>

#include <algorithm>

namespace ninefold {

QRectF inDots(const QRectF& millimeters)
{
    return {millimeters.topLeft() * dotsPerMillimeter, millimeters.size() * dotsPerMillimeter};
}

QFont paperFont(qreal points, QFont::Weight weight)
{
    return scalableFont(points * dotsPerPoint, weight);
}

QFont unshaped(QFont font)
{
    font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::PreferNoShaping));
    return font;
}

QFont shrunkFor(const QString& text, qreal width, QFont font, qreal leastPoints)
{
    // Widths are not quite in proportion to sizes.
    const qreal share = 0.99 * width / std::max(1., QFontMetricsF(font).horizontalAdvance(text));
    const int least = qCeil(leastPoints * dotsPerPoint);
    if (share < 1)
        font.setPixelSize(std::max(least, qFloor(font.pixelSize() * share)));
    return font;
}

qreal drawLine(QPainter& painter, const QRectF& place, Qt::Alignment alignment, const QFont& font,
               const QString& text)
{
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(text, Qt::ElideRight, place.width());
    const qreal width = metrics.horizontalAdvance(shown);
    const qreal spare = place.width() - width;
    const qreal indent = alignment.testFlag(Qt::AlignRight)     ? spare
                         : alignment.testFlag(Qt::AlignHCenter) ? spare / 2
                                                                : 0;
    // By the first font's baseline, which a taller fallback font must not move.
    const qreal baseline = alignment.testFlag(Qt::AlignBottom) ? place.bottom() - metrics.descent()
                                                               : place.top() + metrics.ascent();
    painter.setFont(font);
    painter.drawText(QPointF(place.left() + indent, baseline), shown);
    return width;
}

void drawFitted(QPainter& painter, const QRectF& place, Qt::Alignment alignment, QFont font,
                const QString& text)
{
    QTextOption option(alignment | Qt::AlignAbsolute | Qt::AlignTop);
    option.setTextDirection(text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    for (qreal dots = font.pixelSize(); dots >= smallPrint * dotsPerPoint; dots -= dotsPerPoint) {
        font.setPixelSize(qRound(dots));
        painter.setFont(font);
        if (painter.boundingRect(place, text, option).height() <= place.height()) {
            painter.drawText(place, text, option);
            return;
        }
    }
    drawLine(painter, place, alignment, font, text);
}

qreal wrappedHeightOf(const QString& text, qreal width, const QFont& font)
{
    // Qt's flags have none for this way to wrap, so the lines are counted one by one.
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QTextLayout layout(text, font);
    layout.setTextOption(option);
    layout.beginLayout();
    qreal height = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        height += line.height() + std::max(0., line.leading()) + 2;
    }
    layout.endLayout();
    return height;
}

} // namespace ninefold
