#pragma once

#include "core/layout.h"

#include <QRectF>

#include <optional>
#include <vector>

namespace ninefold {

/// One of the small places inside a cell.
struct NotePlace {
    int row = 0;
    int column = 0;

    bool operator==(const NotePlace&) const = default;
};

/// How the notes of a board are arranged in each of its cells.
struct NoteGrid {
    int digitCount = 9;
    /// Keeps clear of a cage's line and its sum, or of what else is written along a cell's top.
    bool isCaged = false;
    /// Keeps clear of dots and the like.
    bool hasMarkedEdges = false;

    [[nodiscard]] static NoteGrid of(const Layout& layout);

    [[nodiscard]] int columns() const;
    [[nodiscard]] int rows() const;

    /// A note's fixed place, 1 top left.
    [[nodiscard]] NotePlace placeOf(Digit digit) const;
    /// The corners, then the edges. The middle comes last, which leaves it to the center notes.
    [[nodiscard]] std::vector<NotePlace> cornersFirst() const;

    [[nodiscard]] QRectF rectOf(NotePlace place, const QRectF& cell) const;
    [[nodiscard]] QRectF rectOf(Digit digit, const QRectF& cell) const;
    /// The digit whose fixed place holds the point.
    [[nodiscard]] std::optional<Digit> digitAt(QPointF point, const QRectF& cell) const;

    bool operator==(const NoteGrid&) const = default;
};

} // namespace ninefold
