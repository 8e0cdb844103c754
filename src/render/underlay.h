#pragma once

#include "render/board_geometry.h"
#include "render/theme.h"

#include <QImage>

namespace ninefold {

/// What the drawings in a cell mean for that which is painted over and under them.
struct Ground {
    enum class Ink : std::uint8_t {
        Usual,
        /// It needs some of the cell's own fill around it.
        Backed,
        /// That of a dark theme in a light one, or the reverse.
        Opposite,
    };

    Ink digit = Ink::Usual;
    Ink notes = Ink::Usual;
    /// Too little of the cell's fill shows through.
    bool hidesFill = false;

    bool operator==(const Ground&) const = default;
};

/// What lies between the fills of a board's cells and their digits. A setter's white is a hole in
/// it, through which a cell's fill or the window shows.
struct Underlay {
    /// Null where nothing does.
    QImage image;
    QRectF place;

    /// The setter chose its colors, so only its pixels can tell.
    [[nodiscard]] Ground groundOf(Cell cell, const BoardGeometry& geometry,
                                  const Theme& theme) const;
};

} // namespace ninefold
