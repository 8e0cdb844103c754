#pragma once

#include "core/puzzle_kind.h"

namespace ninefold {

/// The choice "Mix", which leaves the rules of each puzzle to the generator. It has every rule,
/// which no real puzzle has.
[[nodiscard]] constexpr PuzzleKind anyMix(int side)
{
    PuzzleKind kind{side};
    kind.rules.fill(true);
    return kind;
}

[[nodiscard]] constexpr bool isAnyMix(PuzzleKind kind)
{
    return kind == anyMix(kind.side);
}

} // namespace ninefold
