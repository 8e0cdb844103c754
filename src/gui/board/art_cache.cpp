#include "gui/board/art_cache.h"

#include "render/art/clue_art.h"
#include "render/board_painter.h"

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
    m_underlay = board.underlayOf(scene, m_artwork, devicePixelRatio);
    m_grounds = board.groundsOf(*m_layout, m_artwork, m_underlay);
    const QPointF corner = m_underlay.place.topLeft() - geometry.bounds().topLeft();
    m_underlay.place = QRect((corner * devicePixelRatio).toPoint(), m_underlay.image.size());
}

} // namespace ninefold
