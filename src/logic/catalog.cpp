#include "logic/finders/finders.h"

#include <algorithm>
#include <limits>

namespace ninefold {

namespace finders {

namespace {

using enum Technique;
using enum Level;

constexpr int anyLength = std::numeric_limits<int>::max();

constexpr std::array<CatalogEntry, allTechniques.size()> catalog{{
    {FullHouse, "full-house", Easy, {10}, findFullHouses},
    {HiddenSingle, "hidden-single", Easy, {20}, findHiddenSingles},
    {CageLastCell, "cage-last-cell", Easy, {20}, findLastCellsOfCages},
    {CageCombinations, "cage-combinations", Easy, {25}, findCageCombinations},
    {NakedSingle, "naked-single", Medium, {45}, findNakedSingles},
    {Pointing, "pointing", Medium, {50}, findIntersections},
    {Claiming, "claiming", Medium, {55}, findIntersections},
    {InnieOutie, "innie-outie", Medium, {25}, findInniesAndOuties, {1, 1}},
    {CageLockedDigit, "cage-locked-digit", Medium, {55}, findCageLockedDigits},
    {NakedPair, "naked-pair", Hard, {70}, findNakedSubsets, {2, 2}},
    {HiddenPair, "hidden-pair", Hard, {80}, findHiddenSubsets, {2, 2}},
    {InniesOuties, "innies-outies", Hard, {50}, findInniesAndOuties, {2, 4}},
    {LawOfLeftovers, "law-of-leftovers", Hard, {80}, findLeftovers, {1, 5}},
    {NakedTriple, "naked-triple", Hard, {110}, findNakedSubsets, {3, 3}},
    {HiddenTriple, "hidden-triple", Hard, {130}, findHiddenSubsets, {3, 3}},
    {NakedQuad, "naked-quad", Hard, {160}, findNakedSubsets, {4, 4}},
    {HiddenQuad, "hidden-quad", Hard, {190}, findHiddenSubsets, {4, 4}},
    {CageClash, "cage-clash", Expert, {110}, findCageClashes},
    {XWing, "x-wing", Expert, {150}, findFish, {2, 2}},
    {Swordfish, "swordfish", Expert, {230}, findFish, {3, 3}},
    {Jellyfish, "jellyfish", Expert, {330}, findFish, {4, 4}},
    {Skyscraper, "skyscraper", Expert, {140}, findTurbotFish},
    {TwoStringKite, "two-string-kite", Expert, {145}, findTurbotFish},
    {TurbotFish, "turbot-fish", Expert, {155}, findTurbotFish},
    {EmptyRectangle, "empty-rectangle", Expert, {165}, findEmptyRectangles},
    {XyWing, "xy-wing", Expert, {180}, findWings, {2, 2}},
    {XyzWing, "xyz-wing", Expert, {200}, findWings, {3, 3}},
    {WWing, "w-wing", Expert, {160}, findWWings},
    {RemotePair, "remote-pair", Expert, {140}, findRemotePairs, {7, anyLength}},
    {FinnedXWing, "finned-x-wing", Expert, {200}, findFinnedFish, {2, 2}},
    {SashimiXWing, "sashimi-x-wing", Expert, {210}, findSashimiFish, {2, 2}},
    {SimpleColoring, "simple-coloring", Expert, {170}, findSimpleColorings, {3, anyLength}},
    {UniqueRectangle1, "unique-rectangle-1", Expert, {170}, findUniqueRectangles},
    {UniqueRectangle2, "unique-rectangle-2", Expert, {200}, findUniqueRectangles},
    {UniqueRectangle3, "unique-rectangle-3", Expert, {250}, findUniqueRectangles, {1, 4}},
    {UniqueRectangle4, "unique-rectangle-4", Expert, {210}, findUniqueRectangles},
    {UniqueRectangle5, "unique-rectangle-5", Expert, {250}, findUniqueRectangles},
    {UniqueRectangle6, "unique-rectangle-6", Expert, {250}, findUniqueRectangles},
    {HiddenRectangle, "hidden-rectangle", Expert, {240}, findUniqueRectangles},
    {AvoidableRectangle1, "avoidable-rectangle-1", Expert, {240}, findAvoidableRectangles, {1, 1}},
    {AvoidableRectangle2, "avoidable-rectangle-2", Expert, {260}, findAvoidableRectangles, {2, 2}},
    {BugPlusOne, "bug-plus-one", Expert, {190}, findBugPlusOne},
    {FinnedSwordfish, "finned-swordfish", Master, {330}, findFinnedFish, {3, 3}},
    {SashimiSwordfish, "sashimi-swordfish", Master, {350}, findSashimiFish, {3, 3}},
    {FinnedJellyfish, "finned-jellyfish", Master, {430}, findFinnedFish, {4, 4}},
    {SashimiJellyfish, "sashimi-jellyfish", Master, {450}, findSashimiFish, {4, 4}},
    {MultiColoring, "multi-coloring", Master, {280}, findMultiColorings},
    {XChain, "x-chain", Master, {250}, findChains, {3, anyLength}},
    {XyChain, "xy-chain", Master, {240}, findChains, {5, anyLength}},
    {Aic, "aic", Master, {280}, findChains, {3, anyLength}},
    {GroupedAic, "grouped-aic", Master, {320}, findChains, {3, anyLength}},
    {SueDeCoq, "sue-de-coq", Master, {380}, findSueDeCoqs},
    {AlsXz, "als-xz", Master, {340}, findAlsXz},
    {AlsXyWing, "als-xy-wing", Master, {420}, findAlsChains, {3, 3}},
    {AlsChain, "als-chain", Master, {500}, findAlsChains, {4, anyLength}},
    {DeathBlossom, "death-blossom", Master, {500}, findDeathBlossoms, {2, largestSide}},
    {Nishio, "nishio", Extreme, {600}, findNishios},
    {CellForcingChain, "cell-forcing-chain", Extreme, {600}, findForcingChains, {3, largestSide}},
    {HouseForcingChain, "house-forcing-chain", Extreme, {620}, findForcingChains, {3, largestSide}},
    {DynamicForcingChain, "dynamic-forcing-chain", Extreme, {700}, findDynamicChains},
    {NestedForcingChain, "nested-forcing-chain", Extreme, {1000}, findNestedChains, {2, 4}},
}};

constexpr TechniqueSet uniqueness =
    TechniqueSet::upTo(BugPlusOne) - TechniqueSet::upTo(SimpleColoring);

constexpr TechniqueSet ofCages{CageLastCell,    CageCombinations, InnieOutie,
                               CageLockedDigit, InniesOuties,     CageClash};

static_assert(std::ranges::equal(catalog, allTechniques, {}, &CatalogEntry::technique));
static_assert(std::ranges::is_sorted(catalog, {}, &CatalogEntry::level));

} // namespace

const CatalogEntry& entryOf(Technique technique)
{
    return catalog[static_cast<std::size_t>(technique)];
}

} // namespace finders

std::string_view idOf(Technique technique)
{
    return finders::entryOf(technique).id;
}

Level levelOf(Technique technique)
{
    return finders::entryOf(technique).level;
}

Effort leastEffortOf(Technique technique)
{
    return finders::entryOf(technique).effort;
}

bool needsUniqueness(Technique technique)
{
    return finders::uniqueness.contains(technique);
}

bool isClassicTechnique(Technique technique)
{
    return techniquesFor(PuzzleKind()).contains(technique);
}

TechniqueSet TechniqueSet::upTo(Level highest)
{
    const auto harder =
        std::ranges::upper_bound(finders::catalog, highest, {}, &finders::CatalogEntry::level);
    return upTo(std::prev(harder)->technique);
}

TechniqueSet techniquesFor(PuzzleKind kind)
{
    TechniqueSet techniques = TechniqueSet::all();
    if (!kind.has(Rule::Killer))
        techniques = techniques - finders::ofCages;
    const bool hasHiddenWindows = kind.has(Rule::Windoku) && kind.side == classic::side;
    if (!kind.has(Rule::Jigsaw) && !hasHiddenWindows)
        techniques = techniques - TechniqueSet{Technique::LawOfLeftovers};
    // Swapping two digits around a rectangle may break a cage, or a further house.
    if (kind.with(Rule::Jigsaw, false).hasRules())
        techniques = techniques - finders::uniqueness;
    return techniques;
}

} // namespace ninefold
