#pragma once

#include "generator/generator.h"

#include <algorithm>
#include <vector>

namespace ninefold::test {

/// Such as "9-thermo-arrow", to name a row of a test.
inline std::string keywordsOf(PuzzleKind kind)
{
    std::string name = std::to_string(kind.side);
    if (isAnyMix(kind))
        return name + "-mix";
    for (const Rule rule : allRules)
        name += kind.has(rule) ? '-' + std::string(idOf(rule)) : "";
    return name;
}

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
