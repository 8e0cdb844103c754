#pragma once

#include "render/board_geometry.h"
#include "render/scene.h"

#include <QList>
#include <QPointF>

namespace ninefold {

/// Hands out the spots where a letter hides nothing.
class LetterSpots {
public:
    LetterSpots(const Scene& scene, const BoardGeometry& geometry)
        : m_scene(scene), m_geometry(geometry)
    {
    }

    /// The place of a missing note: the one nearest to `beside`, or else a corner. Where the notes
    /// leave none, the letter sits on a corner of the cell itself.
    QPointF take(Cell cell, std::optional<Digit> beside = {});

private:
    const Scene& m_scene;
    const BoardGeometry& m_geometry;
    QList<QPointF> m_taken;
};

} // namespace ninefold
