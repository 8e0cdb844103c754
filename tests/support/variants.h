#pragma once

#include "generator/generator.h"

#include <algorithm>
#include <vector>

namespace ninefold::test {

/// A seeded puzzle of the highest level up to `cap`, for each kind that is dealt besides the
/// classic one, and for some that combine rules.
inline std::vector<GeneratedPuzzle> variantPuzzles(Level cap, Seed seed)
{
    std::vector<PuzzleKind> kinds(dealtKinds().begin(), dealtKinds().end());
    std::erase(kinds, PuzzleKind());
    kinds.push_back(PuzzleKind().with(Rule::Jigsaw).with(Rule::Killer));
    kinds.push_back(PuzzleKind().with(Rule::Diagonal).with(Rule::Windoku));
    std::vector<GeneratedPuzzle> puzzles;
    for (const PuzzleKind kind : kinds) {
        const Level level = std::min(cap, levelsOf(kind).back());
        puzzles.push_back(*generatePuzzle({.level = level, .kind = kind}, seed));
    }
    return puzzles;
}

} // namespace ninefold::test
