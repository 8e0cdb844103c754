#pragma once

#include "logic/clue_patterns.h"
#include "logic/forcing_pattern.h"
#include "logic/patterns.h"
#include "logic/technique.h"
#include "logic/variant_patterns.h"

#include <variant>
#include <vector>

namespace ninefold {

using Pattern =
    std::variant<SinglePattern, IntersectionPattern, SubsetPattern, FishPattern, WingPattern,
                 ChainPattern, ColoringPattern, RectanglePattern, BugPattern, SueDeCoqPattern,
                 AlsChainPattern, DeathBlossomPattern, ForcingPattern, CageSumPattern,
                 CageLockPattern, CageClashPattern, InnieOutiePattern, LeftoversPattern,
                 CluePattern, FillingsPattern, ClueLockPattern, WidePointingPattern,
                 ClueInniesPattern, ClueClashPattern>;

/// One deduction: its result and all its reasoning, without words.
struct Step {
    Technique technique = Technique::FullHouse;
    /// At most one.
    std::vector<Candidate> placements;
    /// Sorted. Where a technique from Hard on places a digit, these are the other candidates of
    /// its cell.
    std::vector<Candidate> eliminations;
    Pattern pattern;

    bool operator==(const Step&) const = default;
};

} // namespace ninefold
