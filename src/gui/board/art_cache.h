#pragma once

#include "render/art/artwork.h"
#include "render/scene.h"
#include "render/underlay.h"

namespace ninefold {

/// A board's clues, drawn once, so that a key press costs the same however many there are.
class ArtCache {
public:
    /// Draws them again only if they would look different.
    void update(const Scene& scene, const BoardGeometry& geometry, const Theme& theme,
                qreal devicePixelRatio);

    [[nodiscard]] const Artwork& artwork() const { return m_artwork; }
    [[nodiscard]] Ground groundOf(Cell cell) const { return m_grounds[cell]; }
    /// Its place is in device pixels from the board's corner.
    [[nodiscard]] const Underlay& underlay() const { return m_underlay; }

private:
    struct Look {
        QSize size;
        const Theme* theme = nullptr;
        std::vector<ClueId> lit;

        bool operator==(const Look&) const = default;
    };

    SharedLayout m_layout;
    Artwork m_artwork;
    Look m_look;
    Underlay m_underlay;
    Table<Cell, Ground> m_grounds;
};

} // namespace ninefold
