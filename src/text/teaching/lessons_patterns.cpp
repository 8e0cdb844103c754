#include "text/teaching/lessons.h"

namespace ninefold {

std::vector<Lesson> Lessons::shortChains()
{
    return {
        {Technique::Skyscraper,
         tr("A digit has just two places in each of two parallel lines. Two of these places, one "
            "in each line, lie level and form the base, which cannot hold the digit twice. So at "
            "least one of the other two places, the roof, holds it, and a cell that sees both roof "
            "cells cannot."),
         tr("Look for an X-Wing with one corner shifted along its line, so that the two towers "
            "differ in height.")},
        {Technique::TwoStringKite,
         tr("A digit has just two places in a row and two in a column. One end of each lies in the "
            "same box, which cannot hold the digit twice. So at least one of the far ends holds "
            "it, and the cell that sees both cannot."),
         tr("Highlight one digit and find a box from which one two-place row and one two-place "
            "column set out. Check the cell where their far ends cross.")},
        {Technique::TurbotFish,
         tr("A digit has just two places in one row, column or box, and just two in another. An "
            "end of one pair sees an end of the other, so those two cannot both hold it. At least "
            "one of the far ends does, and a cell that sees both cannot."),
         tr("Skyscrapers and kites are special cases. For the rest, start from a box in which the "
            "digit has two places, set diagonally.")},
        {Technique::EmptyRectangle,
         tr("In one box, a digit’s places all lie on one row and one column, so the box puts it on "
            "one or the other. Outside, a line with two places has one end on one of these arms. "
            "Either its far end holds the digit, or the other arm does. A cell that sees both "
            "cannot."),
         tr("Look for a box where the digit’s candidates form an L, a T or a cross. Follow each "
            "arm to a line in which the digit has two places.")},
        {Technique::XyWing,
         tr("A cell, the pivot, can only be X or Y. It sees one cell that can only be X or Z, and "
            "another that can only be Y or Z. These are its wings. Whichever digit the pivot "
            "takes, one wing becomes Z. So a cell that sees both wings cannot be Z."),
         tr("Look only at cells with two candidates. Find three that use three digits in three "
            "different pairs, with one cell that sees the other two.")},
        {Technique::XyzWing,
         tr("The pivot can only be X, Y or Z. It sees one wing that can only be X or Z, and "
            "another that can only be Y or Z. Either the pivot is Z, or it turns one wing into Z. "
            "So a cell that sees all three cannot be Z."),
         tr("Start from a cell with three candidates. Look for one wing in its box and the other "
            "in its row or column.")},
        {Technique::WWing,
         tr("Two cells can each only be X or Y. If both were X, some row, column or box would have "
            "no place left for X, because each of its places sees one of them. So at least one is "
            "Y, and a cell that sees both cannot be Y."),
         tr("Find two cells with the same two candidates that do not see each other. For each "
            "digit, look for a pair of places that joins them.")},
        {Technique::RemotePair,
         tr("Several cells with the same two candidates form a path, each seeing the next. The two "
            "digits must alternate along it, so cells an odd number of steps apart hold one of "
            "each. A cell that sees both of them can hold neither digit."),
         tr("When four or more cells show the same pair, walk from one to the next and count odd, "
            "even, odd, even.")},
        {Technique::SimpleColoring,
         tr("Where a digit has just two places in a row, column or box, exactly one is right. Give "
            "them opposite colors and spread the colors through all such pairs: one whole color is "
            "right and the other wrong. A cell that sees both colors loses the digit, and a color "
            "that sees itself is the wrong one."),
         tr("Highlight one digit, start at any pair, and use two cell colors to keep track as you "
            "go.")},
    };
}

std::vector<Lesson> Lessons::uniqueness()
{
    return {
        {Technique::UniqueRectangle1,
         tr("Four empty cells in two rows, two columns and two boxes cannot end up holding just "
            "two digits: you could swap the digits and have a second solution. If three corners "
            "have only those two candidates, the fourth must take something else. This holds only "
            "in a puzzle with one solution."),
         tr("Look for three cells with the same two candidates at the corners of a rectangle that "
            "spans exactly two boxes.")},
        {Technique::UniqueRectangle2,
         tr("A rectangle in two boxes cannot end up holding just two digits, or the puzzle would "
            "have two solutions. Two corners have only those digits, and the two on the opposite "
            "side have the same single extra candidate. One of them must take it, so a cell that "
            "sees both cannot."),
         tr("From a naked pair, look across for two cells that have the same pair and one more "
            "digit, the same in both.")},
        {Technique::UniqueRectangle3,
         tr("A rectangle in two boxes cannot end up holding just two digits, so one of the two "
            "corners with extra candidates must take an extra. Treat those two corners as one cell "
            "that holds only the extras. With nearby cells it may form a naked pair, triple or "
            "quad, which clears its digits from the rest of their row, column or box."),
         tr("Gather the extra candidates of the two corners, then look in a row, column or box "
            "that holds both for cells made of those digits.")},
        {Technique::UniqueRectangle4,
         tr("A rectangle in two boxes cannot end up holding just two digits. Two corners have only "
            "those digits. If one digit must go in one of the other two corners, then the second "
            "digit in either of them would complete the forbidden pattern, so it leaves both."),
         tr("Check whether either digit of the pair has no other place in a row, column or box "
            "that holds both corners with extras.")},
        {Technique::UniqueRectangle5,
         tr("A rectangle in two boxes cannot end up holding just two digits. Two opposite corners, "
            "or three corners, have the same single extra candidate, and there is no other extra. "
            "One of them must take it, so a cell that sees them all cannot."),
         tr("Search as for type 2, but let the extra digit be on a diagonal. What you can remove "
            "lies in the rectangle’s two boxes.")},
        {Technique::UniqueRectangle6,
         tr("A rectangle in two boxes cannot end up holding just two digits. Two opposite corners "
            "have only those digits, and one digit forms an X-Wing on the rectangle, so it takes "
            "one diagonal or the other. On the diagonal with the extras it would complete the "
            "forbidden pattern, so it leaves those two corners."),
         tr("When two cells with the same pair are on a diagonal, check whether one of their "
            "digits has no other place in the rectangle’s rows, or in its columns.")},
        {Technique::HiddenRectangle,
         tr("A rectangle in two boxes cannot end up holding just two digits, X and Y. One corner "
            "has only X and Y. In the row and the column of the opposite corner, X fits only in "
            "the rectangle. A Y in that opposite corner would force X, X and Y into the other "
            "three, so it can be removed."),
         tr("Start from a cell with two candidates, find a rectangle whose corners all have both, "
            "and count the places for each digit in the two far sides.")},
        {Technique::AvoidableRectangle1,
         tr("Digits that you entered could still be swapped; only givens cannot. If you have "
            "filled three corners of a rectangle in two boxes with X, Y and X, then a Y in the "
            "fourth would let the two digits trade places. A puzzle with one solution does not "
            "allow that."),
         tr("Look at your own entries for the same digit on a diagonal. None of the four corners "
            "may be a given.")},
        {Technique::AvoidableRectangle2,
         tr("You have filled one side of a rectangle in two boxes with X and Y. If the other side "
            "took Y and X, the digits could trade places and give a second solution. When both "
            "empty corners have the same single other candidate, one of them must take it, and a "
            "cell that sees both cannot."),
         tr("Find two cells in a line, each with two candidates and one in common. Look across for "
            "your own entries of their other two digits.")},
        {Technique::BugPlusOne,
         tr("If every empty cell had two candidates, and every candidate two places in each row, "
            "column and box, the puzzle would have no solution or several. BUG, or bivalue "
            "universal grave, is the name of that state. When a single extra candidate is all that "
            "prevents it, that candidate must be right."),
         tr("Late in a puzzle, when just one cell has three candidates and all others two, pick "
            "the digit that appears three times in that cell’s row.")},
    };
}

} // namespace ninefold
