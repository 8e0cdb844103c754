#include "gui/board/art_cache.h"

#include "render/art/clue_art.h"
#include "render/board_painter.h"

#include <QPainter>

#include <algorithm>

namespace ninefold {

void ArtCache::update(const Scene& scene, const BoardGeometry& geometry, const Theme& theme,
                      qreal devicePixelRatio)
{
    if (m_layout != scene.position.givens.sharedLayout()) {
        m_layout = scene.position.givens.sharedLayout();
        m_artwork = artworkOf(m_layout->plan());
        m_crossed = cellsCrossedBy(m_artwork);
        m_look = {};
    }
    const Look look{(geometry.bounds().size() * devicePixelRatio).toSize(), &theme, scene.litClues};
    if (std::exchange(m_look, look) == look)
        return;
    m_underlay = {};
    if (std::ranges::none_of(m_artwork, &art::Piece::isUnderDigits))
        return;
    m_underlay = QImage(look.size, QImage::Format_ARGB32_Premultiplied);
    m_underlay.fill(Qt::transparent);
    QPainter painter(&m_underlay);
    painter.scale(devicePixelRatio, devicePixelRatio);
    painter.translate(-geometry.bounds().topLeft());
    BoardPainter(geometry, theme).paintUnderDigits(painter, scene, m_artwork);
}

} // namespace ninefold
