#pragma once

#include "render/board_geometry.h"
#include "render/link_router.h"
#include "render/scene.h"

#include <QColor>

#include <cstdint>
#include <span>

class QPainter;

namespace ninefold {

/// A band is broad and faint, and has no dots at its ends.
enum class Stroke : std::uint8_t { Solid, Dashed, Band };

/// A line between two notes in their fixed places, whether a hint or the player drew it.
struct LinkLine {
    Candidate from;
    Candidate to;
    Stroke stroke = Stroke::Solid;
    QColor ink;
    bool hasArrow = false;
};

/// Of the ring around a marked note.
[[nodiscard]] qreal noteRingRadius(const BoardGeometry& geometry);
/// Of rings and links.
[[nodiscard]] qreal markLineWidth(const BoardGeometry& geometry);

/// No link should seem to end at a note that it only passes. So each one bends around the ends of
/// the others and around `marks`, avoids the scene's notes where it can, and ends in a dot.
/// Paint links after the rings: on a crowded board, one that finds no way round then runs across.
void paintLinks(QPainter& painter, std::span<const LinkLine> links, const Scene& scene,
                const BoardGeometry& geometry, std::span<const Disc> marks = {});

} // namespace ninefold
