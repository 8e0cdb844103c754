#pragma once

#include "logic/finders/search.h"

// Each finder serves the techniques that the catalog gives it.

namespace ninefold::finders {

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

} // namespace ninefold::finders
