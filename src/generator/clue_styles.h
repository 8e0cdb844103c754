#pragma once

#include "core/clue.h"
#include "core/random.h"
#include "logic/technique.h"

#include <cstdint>
#include <span>
#include <vector>

// How a setter uses each rule that is dealt with clues on the board.

namespace ninefold {

/// The way that a stroke takes across the board.
enum class StrokeKind : std::uint8_t {
    /// To any of the eight cells around, with a start and an end that mean different things.
    Directed,
    /// The same, but it reads alike from both ends, so it can be its own image.
    Reversible,
    /// Only to cells that share a side.
    Square,
    /// A whole row or column, which takes up no room on the board.
    Across,
};

struct Lengths {
    int shortest = 0;
    int longest = 0;
};

struct ClueStyle {
    Rule rule = Rule::Killer;
    StrokeKind strokeKind = StrokeKind::Directed;
    /// In cells.
    Lengths onSmallBoard;
    Lengths onLargeBoard;
    /// How much of the board its strokes cover in a puzzle with no other rule.
    int percent = 0;
    /// Without it, its clues say nothing to a player.
    Technique firstTechnique = Technique::ClueDigits;
    /// The clues along a stroke.
    std::vector<Clue> (*cluesAlong)(const Cells& stroke, Random& random) = nullptr;
    /// For a clue that is drawn without its value: what the digits of its cells make that.
    int (*valueOf)(std::span<const Digit> digits) = nullptr;

    [[nodiscard]] Lengths lengthsAt(int side) const;
};

/// Those of the kind's rules, with the ones that need the most room first.
[[nodiscard]] std::vector<ClueStyle> clueStylesOf(PuzzleKind kind);

} // namespace ninefold
