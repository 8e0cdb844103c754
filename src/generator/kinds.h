#pragma once

#include "core/any_mix.h"
#include "logic/level.h"

#include <array>
#include <cstdint>
#include <span>

// What can be generated.

namespace ninefold {

// With a deduced type, MinGW puts it into two different sections, and cannot link them.
inline constexpr std::array<int, 5> generatedSides{4, 6, 9, 12, 16};

/// Whether puzzles with the rule are built around their clues, where others are dug from a full
/// grid. They come at 6x6 and 9x9.
[[nodiscard]] constexpr bool isSetByClues(Rule rule)
{
    return rule >= Rule::Thermo && rule <= Rule::AntiKnight;
}
[[nodiscard]] bool isSetByClues(PuzzleKind kind);

/// Rules that go well together, in twos and threes. Each puzzle of `anyMix` has one of them.
[[nodiscard]] std::span<const PuzzleKind> dealtMixtures(int side);

/// The kinds that the window and booklets offer, by rule and then by size, and last `anyMix`. The
/// command line also combines rules as it likes.
[[nodiscard]] std::span<const PuzzleKind> dealtKinds();

/// The levels that puzzles of a kind reach, from Easy up. Small boards leave no room for the
/// harder techniques. Empty for a kind that cannot be generated.
[[nodiscard]] std::span<const Level> levelsOf(PuzzleKind kind);

/// Counts up whenever a seed comes to give other puzzles of a kind. Booklet codes carry it.
enum class Edition : std::uint16_t { First = 1, Second, Third };

[[nodiscard]] Edition editionOf(PuzzleKind kind);

} // namespace ninefold
