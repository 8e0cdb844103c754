#pragma once

#include "core/clues/reduction.h"

namespace ninefold::clues {

/// The clue has the form that its row in the catalog demands, with its usual value filled in.
using Reducer = void(const Clue& clue, Reduction& reduction);

Reducer reduceCage;
Reducer reduceDiagonal;
Reducer reduceWindows;
Reducer reduceDisjointGroups;
Reducer reduceExtraRegion;
Reducer reduceAntiKnight;
Reducer reduceAntiKing;
Reducer reduceThermometer;
Reducer reduceSlowThermometer;
Reducer reduceArrow;
Reducer reduceDoubleArrow;
Reducer reduceWhiteDot;
Reducer reduceBlackDot;
Reducer reduceNonConsecutive;
Reducer reduceNegativeRatio;
Reducer reduceXv;
Reducer reduceNegativeXv;
Reducer reduceWhispers;
Reducer reduceRenban;
Reducer reduceSandwich;
Reducer reduceParity;
Reducer reducePencilMarks;
Reducer reduceExtremum;
Reducer reducePalindrome;
Reducer reduceClone;
Reducer reduceBetweenLine;
Reducer reduceLockout;
Reducer reduceQuadruple;
Reducer reduceLittleKiller;
Reducer reduceEqualSums;
Reducer reduceThreeClasses;
Reducer reduceXSum;
Reducer reduceSkyscraper;
Reducer reduceIndexer;
Reducer reduceNabner;

[[nodiscard]] Reducer& reducerOf(ClueKind kind);

} // namespace ninefold::clues
