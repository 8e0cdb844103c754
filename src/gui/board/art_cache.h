#pragma once

#include "render/art/artwork.h"
#include "render/board_geometry.h"
#include "render/scene.h"

#include <QImage>

namespace ninefold {

struct Theme;

/// A board's clues, drawn once, so that a key press costs the same however many there are.
class ArtCache {
public:
    /// Draws them again only if they would look different.
    void update(const Scene& scene, const BoardGeometry& geometry, const Theme& theme,
                qreal devicePixelRatio);

    [[nodiscard]] const Artwork& artwork() const { return m_artwork; }
    [[nodiscard]] CellSet crossedCells() const { return m_crossed; }
    /// What lies between the fills and the digits, in device pixels from the board's corner. It is
    /// null where nothing does.
    [[nodiscard]] const QImage& underlay() const { return m_underlay; }

private:
    struct Look {
        QSize size;
        const Theme* theme = nullptr;
        std::vector<ClueId> lit;

        bool operator==(const Look&) const = default;
    };

    SharedLayout m_layout;
    Artwork m_artwork;
    CellSet m_crossed;
    Look m_look;
    QImage m_underlay;
};

} // namespace ninefold
