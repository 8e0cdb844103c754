#include "render/paper/qr_painter.h"

#include "render/paper/paper_text.h"
#include "render/shapes.h"
#include "render/theme.h"

#include <QPainter>

#include <algorithm>

namespace ninefold {
namespace {

void drawCode(QPainter& painter, const QRectF& place, const QrCode& code)
{
    painter.save();
    painter.translate(place.topLeft());
    painter.scale(place.width() / code.size, place.height() / code.size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::paper().given);
    // In one call, since viewers show hairlines between shapes that are filled one by one.
    painter.drawRects(code.runs);
    painter.restore();
}

} // namespace

QrPainter::QrPainter(const PaperOptions& options)
    : m_kind(options.qr.kind), m_largePrint(options.largePrint)
{
}

void QrPainter::paint(QPainter& painter, const FigurePlace& place, const QrCode& code) const
{
    const bool isToTheLeft = place.codeCaption.right() < place.code.left();
    const Qt::Alignment alignment = isToTheLeft ? Qt::AlignRight : Qt::AlignHCenter;
    const QString caption = captionOf(code);
    const QFont font = captionFont();
    if (code.size == 0) {
        // Above a board it stays close to that, or it would seem to be about the one before.
        QRectF gap = inDots(place.code);
        if (isToTheLeft) {
            gap |= inDots(place.codeCaption);
            gap.setTop(inDots(place.codeCaption).bottom()
                       - wrappedHeightOf(caption, gap.width(), font));
        }
        drawFitted(painter, gap, alignment, font, caption);
        return;
    }
    // In the room of a denser code, its modules are larger, and so need a wider quiet zone.
    const qreal pitch =
        (place.code.width() + 2 * place.quietZone) / (code.size + 2 * QrCode::quietZone);
    const qreal spare = std::max(0., place.code.width() - pitch * code.size);
    drawCode(painter, inDots(inset(place.code, spare / 2)), code);
    // The site's name is not to be broken, so in a narrow column the caption runs downward.
    const QRectF room = inDots(place.codeCaption);
    const QFont shrunk = shrunkFor(code.site, room.width(), font, leastCluePoints(m_largePrint));
    if (QFontMetricsF(shrunk).horizontalAdvance(code.site) <= room.width()
        || room.height() <= room.width()) {
        drawFitted(painter, room, alignment, shrunk, caption);
        return;
    }
    painter.save();
    painter.translate(room.center().x() + wrappedHeightOf(caption, room.height(), shrunk) / 2,
                      room.top());
    painter.rotate(90);
    drawFitted(painter, {0, 0, room.height(), 0.75 * room.width()}, Qt::AlignLeft, shrunk, caption);
    painter.restore();
}

QRectF QrPainter::paintReasons(QPainter& painter, const QRectF& head, const PaperPage& page) const
{
    QStringList reasons;
    for (const Figure& figure : page.figures)
        reasons << wordsFor(figure.code.size > 0 ? QrCode::Obstacle::TooDense
                                                 : figure.code.obstacle);
    reasons.removeDuplicates();
    const qreal width = head.width() / 3;
    drawFitted(painter, inDots(head.adjusted(2 * width, 0, 0, -1)), Qt::AlignRight, captionFont(),
               tr("No QR code: %1").arg(reasons.join(" · ")));
    return head.adjusted(0, 0, -width, 0);
}

QString QrPainter::captionOf(const QrCode& code) const
{
    if (code.size == 0)
        return tr("No QR code: %1").arg(wordsFor(code.obstacle));
    if (code.site.isEmpty())
        return tr("Scan for this puzzle");
    return (m_kind == QrChoice::Kind::Link ? tr("Scan to play at %1") : tr("Scan to open at %1"))
        .arg(code.site);
}

QString QrPainter::wordsFor(QrCode::Obstacle obstacle)
{
    switch (obstacle) {
    case QrCode::Obstacle::TooDense:
        return tr("no room at this size");
    case QrCode::Obstacle::LargeBoard:
        return tr("the board is too large");
    case QrCode::Obstacle::Rules:
        return tr("digits cannot hold the rules");
    case QrCode::Obstacle::Fog:
        return tr("it would tell what the fog hides");
    }
    Q_UNREACHABLE();
}

QFont QrPainter::captionFont() const
{
    return paperFont(8 * textScaleOf(m_largePrint));
}

} // namespace ninefold
