#pragma once

#include "core/position.h"

#include <cstdint>
#include <optional>

namespace ninefold {

enum class NoteStyle : std::uint8_t { FixedPlaces, CornerAndCenter };

/// All that a board shows.
struct Scene {
    Position position;
    /// Outlined, with its row, column and box tinted.
    std::optional<Cell> cursor;
    CellSet selection;
    /// Cells and notes with this digit stand out.
    std::optional<Digit> highlightedDigit;
    /// Wrong or clashing: a red fill and a corner flag.
    CellSet flagged;
    /// Where a hint points.
    CellSet shaded;
    NoteStyle noteStyle = NoteStyle::FixedPlaces;
    /// Row and column numbers, in the margin.
    bool numbersLines = false;

    bool operator==(const Scene&) const = default;
};

/// One cell's share of a scene: equal looks paint equal pixels.
struct CellLook {
    enum class Tint : std::uint8_t { None, Peer, SameDigit, Shaded, Player, Error };

    Tint tint = Tint::None;
    std::optional<Digit> color;
    std::optional<Digit> digit;
    bool isGiven = false;
    bool isCursor = false;
    bool isSelected = false;
    DigitSet placedNotes;
    DigitSet cornerNotes;
    DigitSet centerNotes;
    std::optional<Digit> highlightedNote;

    [[nodiscard]] DigitSet notes() const { return placedNotes | cornerNotes | centerNotes; }
    bool operator==(const CellLook&) const = default;
};

[[nodiscard]] CellLook lookOf(const Scene& scene, Cell cell);

} // namespace ninefold
