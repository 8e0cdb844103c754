#pragma once

#include "core/puzzle_kind.h"
#include "generator/kinds.h"
#include "logic/level.h"

#include <algorithm>
#include <compare>

namespace ninefold {

/// What a player asks for in a new puzzle.
struct Deal {
    PuzzleKind kind;
    Level level = Level::Easy;

    auto operator<=>(const Deal&) const = default;
};

[[nodiscard]] inline bool isDealt(PuzzleKind kind)
{
    return std::ranges::count(dealtKinds(), kind) > 0;
}

/// The level, or the highest that the kind reaches. The kind must be one that is dealt.
[[nodiscard]] inline Deal nearestDeal(PuzzleKind kind, Level level)
{
    return {kind, std::min(level, levelsOf(kind).back())};
}

} // namespace ninefold
