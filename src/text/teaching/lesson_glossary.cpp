#include "text/teaching/lessons.h"

namespace ninefold {

QString Lessons::whatACageIs()
{
    return tr("A cage is a group of cells inside a dashed line. Its digits are all different, and "
              "add up to the number in its corner.");
}

QString Lessons::howToHighlight()
{
    return tr("To highlight a digit, click a cell that has it, or hold Alt and type it.");
}

QStringList Lessons::glossaryFor(Technique technique)
{
    using enum Technique;
    const bool isClassic = isClassicTechnique(technique);
    const bool isForKillers =
        !isClassic && techniquesFor(PuzzleKind().with(Rule::Killer)).contains(technique);
    const bool isForClues = !isClassic && !isForKillers && technique != LawOfLeftovers;
    const auto isFrom = [=](Technique first, Technique last = allTechniques.back()) {
        return isClassic && technique >= first && technique <= last;
    };
    const auto isAmong = [=](TechniqueSet techniques) { return techniques.contains(technique); };

    const std::initializer_list<std::pair<bool, QString>> terms{
        {isFrom(FullHouse, NakedSingle),
         tr("Rows run across, and columns run down. A box is one of the nine squares of 3 × 3 "
            "cells inside the thick lines. Boxes are numbered from 1 at the top left to 9 at the "
            "bottom right, row by row.")},
        {isForKillers, whatACageIs()},
        {technique == LawOfLeftovers,
         tr("A region is one of the irregular shapes that a jigsaw has in place of boxes. A window "
            "is one of a windoku’s four tinted squares. Each holds 1 to 9.")},
        {isFrom(HiddenSingle, HiddenQuad) && technique != NakedSingle,
         tr("A place for a digit is an empty cell in which it may still go.")},
        {technique >= CageCombinations,
         tr("A candidate is a digit that may still go in a cell. You keep track of candidates with "
            "notes, the small digits in a cell.")},
        {isForClues && technique != WidePointing,
         tr("A clue is a line, dot or number that adds a rule. When a cell on a clue has one "
            "candidate left, enter it.")},
        {isAmong({ClueCombinations, ClueInnies}),
         tr("The shaft of an arrow is all its cells but the circle.")},
        {technique == TwoNeighbors,
         tr("A digit’s partners are the digits that a dot, letter or line allows beside it.")},
        {isAmong({ClueLockedDigit, ClueCombinations}),
         tr("A run is digits that follow one another, such as 3 4 5.")},
        {technique == SandwichFilling, tr("The crusts of a sandwich are its 1 and its 9, and the "
                                          "filling is what lies between them.")},
        {isAmong({CageCombinations, CageLockedDigit, CageClash}),
         tr("A set is a choice of different digits for a cage, in any order.")},
        {isFrom(Pointing, SashimiXWing), tr("A line is a row or a column.")},
        {technique >= Pointing || !isClassic,
         tr("The name r2c7 means the cell in row 2, column 7.")},
        {isFrom(NakedPair), tr("Two cells see each other when they share a row, column or box.")},
        {isAmong({InniesOuties, CageClash}),
         tr("In a killer, two cells see each other when they share a row, column, box or cage.")},
        {isForClues && (technique > WidePointing || isAmong({ArrowSum, ClueSum})),
         tr("Two cells see each other when they cannot hold the same digit, as in one row, column "
            "or box.")},
        {technique == WidePointing,
         tr("Two cells see each other when they cannot hold the same digit: they share a row, "
            "column or box, or a rule such as the knight’s move keeps them apart.")},
        {isAmong({XWing, Swordfish, TwoStringKite, SimpleColoring, XChain, Nishio}),
         howToHighlight()},
        {isFrom(XWing), tr("A solid line is a strong link: at least one end is right.")},
        {isFrom(Skyscraper), tr("A dashed line is a weak link: at most one end is right.")},
        {isFrom(XyWing, WWing) || isFrom(HiddenRectangle, AvoidableRectangle2)
             || technique == XyChain || isFrom(AlsXz, DeathBlossom),
         tr("X, Y and Z stand for any three different digits.")},
        {isFrom(UniqueRectangle1, AvoidableRectangle2),
         tr("A given is a digit that the puzzle began with. The forbidden pattern is a rectangle "
            "in two boxes that has no given, and ends up with just two different digits.")},
        {isFrom(AlsXz, DeathBlossom),
         tr("ALS is short for almost locked set: cells in one row, column or box that have one "
            "more candidate among them than there are cells.")},
        {technique == HouseForcingChain, tr("A house is a row, a column or a box.")},
    };
    QStringList sentences;
    for (const auto& [isUsed, sentence] : terms) {
        if (isUsed)
            sentences << sentence;
    }
    return sentences;
}

} // namespace ninefold
