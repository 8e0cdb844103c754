#include "gui/board/art_cache.h"

#include "render/art/clue_art.h"
#include "render/board_painter.h"

#include <QPainter>

namespace ninefold {

void ArtCache::update(const Scene& scene, const BoardGeometry& geometry, const Theme& theme,
                      qreal devicePixelRatio)
{
    if (m_layout != scene.position.givens.sharedLayout()) {
        m_layout = scene.position.givens.sharedLayout();
        m_artwork = artworkOf(*m_layout);
        m_look = {};
    }
    const Look look{(geometry.bounds().size() * devicePixelRatio).toSize(), &theme, scene.litClues};
    if (std::exchange(m_look, look) == look)
        return;
    const BoardPainter board(geometry, theme);
    const Underlay underlay = board.underlayOf(scene, m_artwork, devicePixelRatio);
    m_underlay = underlay.image;
    m_corner =
        ((geometry.bounds().topLeft() - underlay.place.topLeft()) * devicePixelRatio).toPoint();
    m_grounds = board.groundsOf(*m_layout, m_artwork, underlay);
}

void ArtCache::paintUnderlay(QPainter& painter, const QRect& rect) const
{
    if (const QRect part = rect.translated(m_corner) & m_underlay.rect(); !part.isEmpty())
        painter.drawImage(part.translated(-m_corner), m_underlay, part);
}

} // namespace ninefold
