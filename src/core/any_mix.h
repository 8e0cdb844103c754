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

/// Whether the generator makes puzzles with the rule. Those with any other come from a file or
/// Make.
[[nodiscard]] constexpr bool isDealt(Rule rule)
{
    return rule <= Rule::AntiKnight;
}

/// What a player chooses to get more of the kind, and what its times are kept under: `anyMix` for
/// several rules of which one comes after windoku, and else the kind itself.
[[nodiscard]] constexpr PuzzleKind choiceFor(PuzzleKind kind)
{
    for (const Rule rule : allRules) {
        if (rule > Rule::Windoku && kind.has(rule) && kind.with(rule, false).hasRules())
            return anyMix(kind.side);
    }
    return kind;
}

} // namespace ninefold
