#pragma once

#include "core/clue.h"

namespace ninefold::formats::recognition {

/// A sort of drawing, to which words or convention can give a meaning.
enum class Figure : std::uint8_t {
    /// None: the rule holds everywhere.
    Board,
    /// The lack of a dot, an X or a V.
    Absence,
    Thermometer,
    Arrow,
    Line,
    RingedLine,
    DiamondLine,
    Diagonal,
    Dot,
    /// An X or a V on an edge.
    Letter,
    /// An inequality on an edge.
    Sign,
    /// They point into a cell, or out of it.
    Chevrons,
    Disc,
    Square,
    Quadruple,
    /// Small digits in the middle of a cell.
    Notes,
    Cage,
    Shade,
    /// Around cells that are indexers.
    Frame,
    OutsideNumber,
    OutsideArrow,
};

/// Of a cage, `Cage` means that its number is its sum, and `ExtraRegion` that nothing repeats in
/// it.
struct Meaning {
    ClueKind kind = ClueKind::Cage;
    std::optional<int> value{};

    auto operator<=>(const Meaning&) const = default;
};

} // namespace ninefold::formats::recognition
