#include "text/teaching/lessons.h"

namespace ninefold {

std::vector<Lesson> Lessons::variants()
{
    return {
        {Technique::CageLastCell,
         tr("When only one cell of a cage is empty, take the cage’s other digits away from its "
            "sum. What is left goes in the last cell."),
         tr("After each digit you place, check whether its cage has just one empty cell. A cage of "
            "one cell is a free digit.")},
        {Technique::CageCombinations,
         tr("Only a few sets of different digits add up to a cage’s sum: 17 in two cells must be 8 "
            "and 9. A digit that is in none of the sets cannot go in the cage. A candidate can "
            "also be removed if the other cells could not make up the rest of the sum."),
         tr("Start with sums that are very low or very high for their size: 3, 4, 16 and 17 in two "
            "cells, and 6, 7, 23 and 24 in three. Each has only one set.")},
        {Technique::InnieOutie,
         tr("The digits 1 to 9 add up to 45, so every row, column and box does too. That is the "
            "rule of 45. If the cages inside leave just one cell over, that cell, the innie, is 45 "
            "minus their sums. If the cages cover it all and one cell sticks out, that cell, the "
            "outie, is their sums minus 45. Digits that are already placed count like cages of one "
            "cell."),
         tr("Look for a row, column or box whose edge cuts through only one unfinished cage. Then "
            "try two or three side by side, which add up to 90 or 135. On a 6 × 6 board, use 21 in "
            "place of 45.")},
        {Technique::CageLockedDigit,
         tr("If every set that makes a cage’s sum has a certain digit, and its places in the cage "
            "lie in one row, column or box, the rest of that row, column or box cannot have it. It "
            "works the other way too: if a row’s places for a digit all lie in one cage, the cage "
            "must use that digit there."),
         tr("Learn the sums that force a digit: 8 in three cells always has a 1, and 22 in three "
            "cells always has a 9.")},
        {Technique::InniesOuties,
         tr("When the rule of 45 leaves two to four cells over, you learn their sum. Candidates "
            "that cannot be part of that sum can be removed. Take care: these cells are not a "
            "cage, so they may repeat a digit unless they share a row, column, box or cage."),
         tr("Add up the cages as you would for one innie or outie. The result helps most when the "
            "sum is very low or very high.")},
        {Technique::LawOfLeftovers,
         tr("In a jigsaw, two rows hold every digit twice, and so do two regions. Where they "
            "nearly cover each other, the cells left over on one side must hold the same digits as "
            "those on the other. This works for any number of rows or columns. In a windoku, the "
            "windows use up two of each digit in their three rows, so the nine cells left over "
            "form a hidden window. The same goes for columns, and for the last nine cells."),
         tr("Lay a ruler between two rows or two columns. Look for a place where only a few cells "
            "of the regions poke across it, on each side.")},
        {Technique::CageClash,
         tr("A set of digits may make a cage’s sum and still be impossible, because it would use "
            "up all the choices of a cell or cage nearby. A 5 in two cells cannot be 1+4 if a cell "
            "in the same row must be 1 or 4. Drop that set, and the candidates that only it used."),
         tr("Compare small cages that share a row, column or box. Try each set of one, and see "
            "whether the other still has a set left.")},
    };
}

} // namespace ninefold
