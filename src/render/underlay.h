#pragma once

#include "render/board_geometry.h"
#include "render/scene.h"
#include "render/theme.h"

#include <QImage>

class QPainter;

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

    /// Whether the fill is shown on the cell's rim instead. The middle keeps the setter's color,
    /// which the rules may name.
    [[nodiscard]] bool needsRimFor(const CellFill& fill) const
    {
        return hidesFill && fill.tint > CellFill::Tint::Peer;
    }

    bool operator==(const Ground&) const = default;
};

/// What lies between the fills of a board's cells and their digits. A setter's white is a hole in
/// it, through which a cell's fill or the window shows.
struct Underlay {
    /// Null where nothing does.
    QImage image;
    QRectF place;
    /// The same without the setter's colors of whole cells, if it has any.
    QImage uncovered{};

    /// The part of it that lies in `rect`.
    void paint(QPainter& painter, const QRectF& rect) const;
    void paintRim(QPainter& painter, const QRectF& cell, const CellFill& fill,
                  const Theme& theme) const;
    /// The setter chose its colors, so only its pixels can tell.
    [[nodiscard]] Ground groundOf(Cell cell, const BoardGeometry& geometry,
                                  const Theme& theme) const;
};

} // namespace ninefold
