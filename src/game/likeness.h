#pragma once

#include "game/edits.h"

#include <cstdint>
#include <optional>

namespace ninefold {

/// The cells that are like one of them, and what they have in common.
struct Likeness {
    enum class Trait : std::uint8_t { Digit, Colors, Notes };

    Trait trait = Trait::Digit;
    CellSet cells;
};

/// Whether the board tells corner marks from center marks, or shows both as one kind of note.
enum class CornerMarks : std::uint8_t { Apart, Merged };

/// The cells with this one's digit, or else with all its colors, or else with all its notes. The
/// color mode puts colors first, and a note mode puts its own notes before the colors. Nothing
/// where the cell shows none of these.
[[nodiscard]] std::optional<Likeness> likenessOf(const Position& shown, Cell cell, InputMode mode,
                                                 CornerMarks corners);

} // namespace ninefold
