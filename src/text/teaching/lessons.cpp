#include "text/teaching/lessons.h"

namespace ninefold {

Lesson Lessons::of(Technique technique)
{
    for (const auto family : {basics, fish, shortChains, uniqueness, longChains, sets, forcing,
                              variants, oneRule, anyClue}) {
        for (const Lesson& lesson : family()) {
            if (lesson.technique == technique)
                return lesson;
        }
    }
    Q_UNREACHABLE();
}

std::vector<Lesson> Lessons::basics()
{
    return {
        {Technique::FullHouse,
         tr("Every row, column and box holds each digit from 1 to 9 once. When eight of its cells "
            "are filled, the last cell takes the one digit that is missing."),
         tr("After each digit you place, glance along its row, column and box for a single gap, "
            "then count from 1 to 9.")},
        {Technique::HiddenSingle,
         tr("Every box needs each digit somewhere. Take a digit that a box still lacks. It cannot "
            "go in a cell whose row or column has it already. If that leaves just one place in the "
            "box, the digit goes there. The same works for a row or a column."),
         tr("Pick a digit that is already common. Run your eye along the row and the column of "
            "each copy, and look for a box in which they miss just one empty cell. Then try rows "
            "and columns in the same way.")},
        {Technique::NakedSingle,
         tr("A cell cannot repeat a digit from its row, its column or its box. When those rule out "
            "eight digits, just one candidate is left, and the cell takes it."),
         tr("Try cells where a well-filled row, column and box meet, and count from 1 to 9. If you "
            "have noted every candidate, look for a cell with just one note.")},
        {Technique::Pointing,
         tr("When all the places for a digit in a box lie in one row or column, the box is sure to "
            "put the digit in that line. You need not know in which cell. The rest of the line "
            "cannot have it, so you can remove that candidate there."),
         tr("While you scan a box for a hidden single, notice when two or three places are left "
            "and they line up. Follow that line out of the box.")},
        {Technique::Claiming,
         tr("When all the places for a digit in a row or column lie in one box, that line is sure "
            "to put the digit in the box. The other cells of the box cannot have it."),
         tr("Take one digit at a time, and read each row and column. Look for a line whose two or "
            "three places for it all lie in the same box.")},
        {Technique::NakedPair,
         tr("Two cells in a row, column or box have the same two candidates and no others. One "
            "cell takes one digit and the other takes the other, so both digits are used up. No "
            "cell that sees both cells can have either digit."),
         tr("Look among cells with two candidates for twins that see each other. If they share a "
            "box as well as a line, their digits leave the rest of both.")},
        {Technique::HiddenPair,
         tr("Two digits fit only in the same two cells of a row, column or box. They need both "
            "cells, so there is no room there for any other candidate."),
         tr("In each row, column and box, note the digits that have just two places. Two digits "
            "with the same two places make the pair.")},
        {Technique::NakedTriple,
         tr("Three cells in a row, column or box have only three different candidates among them. "
            "They use up those three digits, which leave the other cells there. No cell needs to "
            "have all three."),
         tr("Start from a cell with two or three candidates and look for two more that keep the "
            "total at three digits, such as 1 2, 2 3 and 1 3.")},
        {Technique::HiddenTriple,
         tr("Three digits fit only in the same three cells of a row, column or box. They fill "
            "those cells, so every other candidate there can be removed. No digit needs to fit in "
            "all three."),
         tr("List the digits that have two or three places in a row, column or box, and look for "
            "three that stay within three cells.")},
        {Technique::NakedQuad,
         tr("Four cells in a row, column or box have only four different candidates among them. "
            "They use up those four digits, which leave the other cells there."),
         tr("Try rows, columns and boxes with many empty cells. Set aside the cells with five or "
            "more candidates and compare the rest.")},
        {Technique::HiddenQuad,
         tr("Four digits fit only in the same four cells of a row, column or box. They fill those "
            "cells, so every other candidate there can be removed."),
         tr("It is only worth looking where a row, column or box is almost empty. Set aside the "
            "digits with five or more places and compare the rest.")},
    };
}

std::vector<Lesson> Lessons::fish()
{
    return {
        {Technique::XWing,
         tr("In two rows, a digit fits only in the same two columns. The rows must put it in "
            "different columns, so both columns get it from these rows, and their other cells lose "
            "it. The same works with rows and columns swapped. Such a pattern is called a fish."),
         tr("Highlight one digit. Find the rows where it has exactly two places, and look for two "
            "whose places form a rectangle. Then do the same with columns.")},
        {Technique::Swordfish,
         tr("An X-Wing with three lines: in three rows, a digit fits only within the same three "
            "columns. Each row takes a different column, so the other cells of those columns lose "
            "the digit. The same works with rows and columns swapped."),
         tr("Highlight one digit and compare the rows where it has two or three places. A row need "
            "not use all three columns.")},
        {Technique::Jellyfish,
         tr("An X-Wing with four lines: in four rows, a digit fits only within the same four "
            "columns. Each row takes a different column, so the other cells of those columns lose "
            "the digit. The same works with rows and columns swapped."),
         tr("Choose a digit that has hardly been placed yet, and compare the rows where it has two "
            "to four places.")},
        {Technique::FinnedXWing,
         tr("An X-Wing is spoiled by an extra place or two in one box, called fins. Either a fin "
            "holds the digit, or none does and the X-Wing works. A candidate that the X-Wing would "
            "remove and that also sees every fin is wrong either way."),
         tr("When an X-Wing almost works, check whether the extra places share a box with one "
            "corner. What you can remove lies in that box.")},
        {Technique::SashimiXWing,
         tr("A finned X-Wing that lacks the corner beside its fins. Either a fin holds the digit, "
            "or the two lines are left with the same two crossing lines and put the digit in both. "
            "A candidate in those crossing lines that sees every fin is wrong either way."),
         tr("Look for three corners of a rectangle, with the last line’s other places in the box "
            "where the fourth corner would be.")},
        {Technique::FinnedSwordfish,
         tr("A Swordfish has extra places, its fins, all in one box. Either a fin holds the digit "
            "or the Swordfish works. A candidate that the Swordfish would remove and that sees "
            "every fin is wrong either way."),
         tr("Look for three lines that would fit three crossing lines if you covered up part of "
            "one box.")},
        {Technique::SashimiSwordfish,
         tr("A finned Swordfish in which one line would have at most one place without its fins. "
            "The reasoning is the same: either a fin holds the digit, or three lines put it in "
            "three crossing lines. A candidate that is wrong either way can be removed."),
         tr("Search as for a finned Swordfish, and do not give up when the fins’ box has no place "
            "on the crossing line itself.")},
        {Technique::FinnedJellyfish,
         tr("A Jellyfish has extra places, its fins, all in one box. Either a fin holds the digit "
            "or the Jellyfish works. A candidate that the Jellyfish would remove and that sees "
            "every fin is wrong either way."),
         tr("With a digit that has hardly been placed, look for four lines that would fit four "
            "crossing lines if you covered up part of one box.")},
        {Technique::SashimiJellyfish,
         tr("A finned Jellyfish in which one line would have at most one place without its fins. "
            "Either a fin holds the digit, or four lines put it in four crossing lines. A "
            "candidate that is wrong either way can be removed."),
         tr("Find three lines that stay within four crossing lines, then a fourth that strays from "
            "them in only one box.")},
    };
}

} // namespace ninefold
