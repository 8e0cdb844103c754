#include "gui/new_game/kind_tiles.h"

#include "gui/appearance.h"
#include "gui/board_picture.h"
#include "gui/kit/labels.h"
#include "render/board_painter.h"
#include "text/names.h"

#include <QPainter>

#include <algorithm>
#include <numeric>

namespace ninefold {
namespace {

/// Below it, an emblem is no longer told from the others.
constexpr int narrowestTile = 44;

int marginOfTile(int width)
{
    return width / 8;
}

/// The board is painted whole, and all but the emblem's cells is cut away.
void paintCellsOf(QPainter& painter, const Emblem& emblem, const QWidget& widget,
                  const QRectF& area)
{
    const Layout& layout = emblem.board.layout();
    const qreal pitch = area.width() / Emblem::side;
    const qreal pixel = 1 / widget.devicePixelRatioF();
    const BoardGeometry whole = boardIn(layout, widget, {{}, QSizeF(pitch, pitch) * layout.side()});
    const QRectF cells = whole.cellRect(emblem.topLeft)
                         | whole.cellRect(Cell::at(emblem.topLeft.row() + Emblem::side - 1,
                                                   emblem.topLeft.column() + Emblem::side - 1));
    painter.save();
    painter.translate(QPointF(((area.center() - cells.center()) / pixel).toPoint()) * pixel);
    painter.fillRect(cells.adjusted(-pixel, -pixel, pixel, pixel), currentTheme().thickLine);
    painter.setClipRect(cells.adjusted(pixel, pixel, -pixel, -pixel));
    BoardPainter(whole, currentTheme(), {.sum = std::max(0.28, 8 / pitch)})
        .paint(painter, {.position = {emblem.board}, .shaded = emblem.shaded});
    painter.restore();
}

/// A number outside takes its room from the cells, and half of the tile's margin.
void paintEmblem(QPainter& painter, const Emblem& emblem, const QWidget& widget, QRectF area)
{
    if (emblem.outsideNumber) {
        const qreal room = area.width() / 6;
        const QRectF before(area.left() / 2, area.top(), area.left() / 2 + room, area.height());
        area.adjust(room, room / 2, 0, -room / 2);
        painter.setFont(pixelFont(area.width() / Emblem::side * 0.85, QFont::DemiBold));
        painter.setPen(currentTheme().given);
        painter.drawText(before, Qt::AlignCenter, QString::number(*emblem.outsideNumber));
    }
    paintCellsOf(painter, emblem, widget, area);
}

} // namespace

KindTile::KindTile(KindEntry entry, QWidget* parent) : Tile(parent), m_entry(std::move(entry))
{
    setText(KindNames::of(m_entry.kind));
    setAccessibleDescription(summaryOf(m_entry.kind));
    setCheckable(true);
    setAutoExclusive(true);
}

void KindTile::setCaptionFont(const std::optional<QFont>& font)
{
    m_captionFont = font;
    setToolTip(font ? QString() : text());
    update();
}

void KindTile::paintEvent(QPaintEvent* event)
{
    Tile::paintEvent(event);
    const int margin = marginOfTile(width());
    const QRect picture(margin, margin, width() - 2 * margin, width() - 2 * margin);
    QPainter painter(this);
    paintEmblem(painter, m_entry.emblem, *this, picture);
    if (!m_captionFont)
        return;
    QFont caption = *m_captionFont;
    caption.setWeight(isChecked() ? QFont::DemiBold : QFont::Normal);
    painter.setFont(caption);
    painter.setPen(isChecked() ? currentTheme().entry : currentTheme().given);
    painter.drawText(rect().adjusted(0, picture.bottom(), 0, -2), Qt::AlignCenter, text());
}

struct KindTiles::Arrangement {
    int columns = 1;
    int gap = 0;
    QSize tile;
    std::optional<QFont> captionFont{};
    int height = 0;
};

KindTiles::KindTiles(QWidget* parent) : QWidget(parent)
{
    for (KindEntry& entry : kindTable())
        m_tiles << new KindTile(std::move(entry), this);
}

void KindTiles::setMostHeight(int height)
{
    m_mostHeight = height;
    arrange();
    updateGeometry();
}

int KindTiles::heightForWidth(int width) const
{
    return bestArrangementIn(width).height;
}

QSize KindTiles::minimumSizeHint() const
{
    return QSize(5, 2) * narrowestTile / 2;
}

void KindTiles::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

KindTiles::Arrangement KindTiles::arrangementIn(int width, int columns) const
{
    const int gap = width / columns > 2 * narrowestTile ? 10 : 5;
    const int side = (width + gap) / columns - gap;
    Arrangement arrangement{columns, gap, {side, side}};
    // Large text can shrink further, and is still better than no name.
    const qreal least = std::min(0.8, 14. / textUnit());
    for (const qreal scale : {1.0, 0.9, 0.8, std::midpoint(0.8, least), least}) {
        const QFontMetrics metrics(pixelFont(textUnit() * scale, QFont::DemiBold));
        if (std::ranges::all_of(m_tiles, [&](const KindTile* tile) {
                return metrics.horizontalAdvance(tile->text()) + 4 <= side;
            })) {
            arrangement.captionFont = pixelFont(textUnit() * scale, QFont::Normal);
            arrangement.tile.rheight() += metrics.height() - marginOfTile(side) + side / 10;
            break;
        }
    }
    const auto rows = static_cast<int>(m_tiles.size() + columns - 1) / columns;
    arrangement.height = rows * (arrangement.tile.height() + gap) - gap;
    return arrangement;
}

KindTiles::Arrangement KindTiles::bestArrangementIn(int width) const
{
    Arrangement best = arrangementIn(width, 2);
    while (best.height > m_mostHeight || best.tile.width() > 10 * textUnit()) {
        const Arrangement denser = arrangementIn(width, best.columns + 1);
        if (denser.tile.width() < narrowestTile)
            break;
        best = denser;
    }
    return best;
}

void KindTiles::arrange()
{
    const auto [columns, gap, size, captionFont, height] = bestArrangementIn(width());
    for (int place = 0; KindTile * tile : std::as_const(m_tiles)) {
        tile->setCaptionFont(captionFont);
        tile->setGeometry({QPoint(place % columns * (size.width() + gap),
                                  place / columns * (size.height() + gap)),
                           size});
        ++place;
    }
}

} // namespace ninefold
