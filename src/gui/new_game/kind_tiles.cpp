#include "gui/new_game/kind_tiles.h"

#include "gui/appearance.h"
#include "gui/board_picture.h"
#include "gui/kit/labels.h"
#include "render/board_painter.h"
#include "text/names.h"

#include <QGridLayout>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace ninefold {
namespace {

constexpr int tileGap = 10;

int marginOfTile(int width)
{
    return width / 8;
}

/// The board is painted whole, and all but the emblem's cells is cut away.
void paintEmblem(QPainter& painter, const Emblem& emblem, const QWidget& widget, const QRectF& area)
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
        .paint(painter, {.position = {emblem.board}});
    painter.restore();
}

} // namespace

KindTile::KindTile(KindEntry entry, QWidget* parent) : Tile(parent), m_entry(std::move(entry))
{
    setText(KindNames::of(m_entry.kind));
    setAccessibleDescription(m_entry.rule);
    setCheckable(true);
    setAutoExclusive(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

QSize KindTile::sizeHint() const
{
    const int least = fontMetrics().horizontalAdvance(text()) + textUnit();
    return {least, heightForWidth(least)};
}

int KindTile::heightForWidth(int width) const
{
    return width - marginOfTile(width) / 2 + fontMetrics().height() + 6;
}

void KindTile::paintEvent(QPaintEvent* event)
{
    Tile::paintEvent(event);
    const int margin = marginOfTile(width());
    const QRect picture(margin, margin, width() - 2 * margin, width() - 2 * margin);
    QPainter painter(this);
    paintEmblem(painter, m_entry.emblem, *this, picture);
    painter.setFont(pixelFont(textUnit() * (width() > 10 * textUnit() ? 1.12 : 1),
                              isChecked() ? QFont::DemiBold : QFont::Normal));
    painter.setPen(isChecked() ? currentTheme().entry : currentTheme().given);
    painter.drawText(rect().adjusted(0, picture.bottom(), 0, -2), Qt::AlignCenter, text());
}

KindTiles::KindTiles(QWidget* parent) : QWidget(parent), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(tileGap);
    for (KindEntry& entry : kindTable())
        m_tiles << new KindTile(std::move(entry), this);
    arrange(QWIDGETSIZE_MAX);
}

void KindTiles::resizeEvent(QResizeEvent* /*event*/)
{
    arrange(width());
}

void KindTiles::arrange(int room)
{
    int least = 0;
    for (const KindTile* tile : std::as_const(m_tiles))
        least = std::max(least, tile->sizeHint().width());
    const auto square = static_cast<int>(std::ceil(std::sqrt(m_tiles.size())));
    const int columns = std::clamp((room + tileGap) / (least + tileGap), 1, square);
    if (std::exchange(m_columns, columns) == columns)
        return;
    for (int column = 0; column < square; ++column)
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
    for (int place = 0; KindTile * tile : std::as_const(m_tiles)) {
        m_grid->removeWidget(tile);
        m_grid->addWidget(tile, place / columns, place % columns);
        ++place;
    }
}

} // namespace ninefold
