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
    {ClueSingle, "clue-single", Easy, {25}, findClueSingles},
    {ClueDigits, "clue-digits", Easy, {25}, findByViews},
    {KropkiPair, "kropki-pair", Easy, {20}, findByViews},
    {XvPair, "xv-pair", Easy, {20}, findByViews},
    {Thermometer, "thermometer", Easy, {25}, findByViews},
    {WhisperSides, "whisper-sides", Easy, {25}, findByViews},
    {WhisperPartners, "whisper-partners", Easy, {25}, findByViews},
    {CluePair, "clue-pair", Easy, {25}, findByViews},
    {RenbanRun, "renban-run", Easy, {25}, findByViews},
    {ArrowSum, "arrow-sum", Easy, {25}, findByViews},
    {ClueSum, "clue-sum", Easy, {30}, findByViews},
    {SandwichCrusts, "sandwich-crusts", Easy, {30}, findByViews},
    {SandwichFilling, "sandwich-filling", Easy, {30}, findByViews},
    {NakedSingle, "naked-single", Medium, {45}, findNakedSingles},
    {Pointing, "pointing", Medium, {50}, findIntersections},
    {Claiming, "claiming", Medium, {55}, findIntersections},
    {InnieOutie, "innie-outie", Medium, {25}, findInniesAndOuties, {1, 1}},
    {CageLockedDigit, "cage-locked-digit", Medium, {55}, findCageLockedDigits},
    {WidePointing, "wide-pointing", Medium, {60}, findWidePointing},
    {ClueLockedDigit, "clue-locked-digit", Medium, {55}, findClueLockedDigits},
    {TwoNeighbors, "two-neighbors", Medium, {60}, findTwoNeighbors},
    {ClueCombinations, "clue-combinations", Medium, {55}, findClueCombinations},
    {NakedPair, "naked-pair", Hard, {70}, findNakedSubsets, {2, 2}},
    {HiddenPair, "hidden-pair", Hard, {80}, findHiddenSubsets, {2, 2}},
    {InniesOuties, "innies-outies", Hard, {50}, findInniesAndOuties, {2, 4}},
    {LawOfLeftovers, "law-of-leftovers", Hard, {80}, findLeftovers, {1, 5}},
    {ClueInnies, "clue-innies", Hard, {80}, findClueInnies},
    {NakedTriple, "naked-triple", Hard, {110}, findNakedSubsets, {3, 3}},
    {HiddenTriple, "hidden-triple", Hard, {130}, findHiddenSubsets, {3, 3}},
    {NakedQuad, "naked-quad", Hard, {160}, findNakedSubsets, {4, 4}},
    {HiddenQuad, "hidden-quad", Hard, {190}, findHiddenSubsets, {4, 4}},
    {ClueFillings, "clue-fillings", Hard, {130}, findClueFillings},
    {CageClash, "cage-clash", Expert, {110}, findCageClashes},
    {ClueClash, "clue-clash", Expert, {140}, findClueClashes},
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

/// The rectangles and BUG+1, which follow one another.
constexpr TechniqueSet uniqueness =
    TechniqueSet::upTo(BugPlusOne) - TechniqueSet::upTo(SimpleColoring);

constexpr TechniqueSet ofCages{CageLastCell,    CageCombinations, InnieOutie,
                               CageLockedDigit, InniesOuties,     CageClash};

constexpr TechniqueSet ofAnyConstraint{ClueSingle, ClueLockedDigit, ClueFillings, ClueClash};
constexpr TechniqueSet ofPairings = ofAnyConstraint | TechniqueSet{WidePointing, TwoNeighbors};
constexpr TechniqueSet ofSums = ofAnyConstraint | TechniqueSet{ClueCombinations, ClueInnies};
/// What a rule without a row below may need, whatever its primitives are.
constexpr TechniqueSet ofAnyRule =
    ofPairings | ofSums | TechniqueSet{ClueDigits, CluePair, ClueSum};

constexpr TechniqueSet techniquesOf(Rule rule)
{
    switch (rule) {
    case Rule::Killer:
        return ofCages;
    case Rule::Jigsaw:
        return {LawOfLeftovers};
    case Rule::Diagonal:
    case Rule::Windoku:
        return {};
    case Rule::AntiKnight:
    case Rule::AntiKing:
    case Rule::DisjointGroups:
    case Rule::ExtraRegions:
        return {WidePointing};
    case Rule::Thermo:
    case Rule::SlowThermo:
        return ofPairings | TechniqueSet{Thermometer};
    case Rule::Arrow:
        return ofSums | TechniqueSet{ArrowSum};
    case Rule::Kropki:
        return ofPairings | TechniqueSet{KropkiPair};
    case Rule::Xv:
        return ofPairings | TechniqueSet{XvPair};
    case Rule::Whispers:
        return ofPairings | TechniqueSet{WhisperSides, WhisperPartners};
    case Rule::Renban:
        return ofAnyConstraint | TechniqueSet{RenbanRun, ClueCombinations, WidePointing};
    case Rule::Sandwich:
        return (ofAnyConstraint - TechniqueSet{ClueLockedDigit})
               | TechniqueSet{SandwichCrusts, SandwichFilling, ClueCombinations};
    default:
        return ofAnyRule;
    }
}

constexpr TechniqueSet ofClassic = [] {
    TechniqueSet techniques = TechniqueSet::all();
    for (const Rule rule : allRules)
        techniques = techniques - techniquesOf(rule);
    return techniques;
}();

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
    return finders::ofClassic.contains(technique);
}

TechniqueSet TechniqueSet::upTo(Level highest)
{
    const auto harder =
        std::ranges::upper_bound(finders::catalog, highest, {}, &finders::CatalogEntry::level);
    return upTo(std::prev(harder)->technique);
}

TechniqueSet techniquesFor(PuzzleKind kind)
{
    TechniqueSet techniques = finders::ofClassic;
    for (const Rule rule : allRules) {
        if (kind.has(rule))
            techniques = techniques | finders::techniquesOf(rule);
    }
    if (kind.has(Rule::Windoku) && kind.side == classic::side)
        techniques = techniques | TechniqueSet{Technique::LawOfLeftovers};
    // Swapping two digits around a rectangle may break a clue.
    if (kind.with(Rule::Jigsaw, false).hasRules())
        techniques = techniques - finders::uniqueness;
    return techniques;
}

TechniqueSet techniquesFor(const Layout& layout)
{
    if (layout.isClassic())
        return finders::ofClassic;
    // Negative rules and overlapping cages have primitives that the plain forms of their rules
    // lack.
    TechniqueSet techniques = techniquesFor(layout.kind());
    if (!layout.constraints().empty())
        techniques = techniques | TechniqueSet{Technique::CluePair, Technique::ClueDigits};
    if (layout.kind().has(Rule::Killer) && !layout.constraints().empty())
        techniques = techniques | finders::ofAnyRule;
    return techniques;
}

} // namespace ninefold
