#pragma once

#include "core/layout.h"
#include "logic/effort.h"
#include "logic/finders/search.h"
#include "logic/patterns.h"

#include <string_view>

namespace ninefold::finders {

inline constexpr ChainLink strongInCell{LinkKind::Strong, std::nullopt};

[[nodiscard]] constexpr ChainLink strongIn(House house)
{
    return {LinkKind::Strong, house};
}

/// The link between two nodes of one digit, given the cells of both.
[[nodiscard]] inline ChainLink weakBetween(const Layout& layout, CellSet cells)
{
    return {LinkKind::Weak, layout.houseAround(cells)};
}

// Each finder serves the techniques that the catalog gives it.

void findFullHouses(Search& search);
void findHiddenSingles(Search& search);
void findNakedSingles(Search& search);
void findIntersections(Search& search);

void findLastCellsOfCages(Search& search);
void findCageCombinations(Search& search);
void findCageLockedDigits(Search& search);
void findCageClashes(Search& search);
void findInniesAndOuties(Search& search);
void findLeftovers(Search& search);

void findClueSingles(Search& search);
void findByViews(Search& search);
void findTwoNeighbors(Search& search);
void findClueCombinations(Search& search);
void findClueLockedDigits(Search& search);
void findWidePointing(Search& search);
void findClueInnies(Search& search);
void findClueFillings(Search& search);
void findClueClashes(Search& search);

void findNakedSubsets(Search& search);
void findHiddenSubsets(Search& search);
void findFish(Search& search);
void findFinnedFish(Search& search);
void findSashimiFish(Search& search);

void findTurbotFish(Search& search);
void findEmptyRectangles(Search& search);
void findWings(Search& search);
void findWWings(Search& search);
void findRemotePairs(Search& search);
void findSimpleColorings(Search& search);
void findMultiColorings(Search& search);

void findUniqueRectangles(Search& search);
void findAvoidableRectangles(Search& search);
void findBugPlusOne(Search& search);

void findChains(Search& search);

void findSueDeCoqs(Search& search);
void findAlsXz(Search& search);
void findAlsChains(Search& search);
void findDeathBlossoms(Search& search);

void findForcingChains(Search& search);
void findNishios(Search& search);
void findDynamicChains(Search& search);
void findNestedChains(Search& search);

// Each of these looks at one pattern again, on a board with other candidates, and reports it if it
// holds there. A pattern needs one only if its whole finder is too slow to be run instead.

void retrace(Search& search, const CageSumPattern& pattern);
void retrace(Search& search, const CageLockPattern& lock);
void retrace(Search& search, const CageClashPattern& clash);
void retrace(Search& search, const InnieOutiePattern& pattern);
void retrace(Search& search, const CluePattern& pattern);
void retrace(Search& search, const FillingsPattern& pattern);
void retrace(Search& search, const ClueLockPattern& lock);
void retrace(Search& search, const WidePointingPattern& pattern);
void retrace(Search& search, const ClueInniesPattern& pattern);
void retrace(Search& search, const ClueClashPattern& clash);
void retrace(Search& search, const ChainPattern& chain);
void retrace(Search& search, const SueDeCoqPattern& pattern);
void retrace(Search& search, const AlsChainPattern& chain);
void retrace(Search& search, const DeathBlossomPattern& blossom);
void retrace(Search& search, const ForcingPattern& forcing);

struct CatalogEntry {
    Technique technique;
    std::string_view id;
    Level level;
    Effort effort;
    void (*find)(Search&);
    Limits limits{};
};

[[nodiscard]] const CatalogEntry& entryOf(Technique technique);

} // namespace ninefold::finders
