#include "text/teaching/lessons.h"

namespace ninefold {

std::vector<Lesson> Lessons::longChains()
{
    return {
        {Technique::MultiColoring,
         tr("Color two separate networks of one digit, each with its own two colors. If a color of "
            "the first sees a color of the second, they cannot both be right, so at least one of "
            "their opposites is: a cell that sees both opposites loses the digit. A color that "
            "sees both colors of the other network is wrong."),
         tr("When simple coloring finds nothing, keep its colors, color a second network, and look "
            "for a row, column or box where the two meet.")},
        {Technique::XChain,
         tr("A chain is a path of links that are strong and weak in turn, and that starts and ends "
            "with a strong one. Follow one digit along it. If the first place is wrong, the second "
            "is right, so the third is wrong, and so on to the last, which is right. At least one "
            "end holds the digit, so a cell that sees both ends cannot."),
         tr("Highlight one digit and mark every row, column and box where it has two places. Join "
            "those pairs wherever an end of one sees an end of another.")},
        {Technique::XyChain,
         tr("Cells with two candidates fall like dominoes. If the first is not Z, it takes its "
            "other digit, which forces the next cell, and so on. When the last cell is forced to "
            "be Z, at least one end is Z, and a cell that sees both ends cannot be."),
         tr("Choose a two-candidate cell and set one digit aside. Follow the other from cell to "
            "cell until the digit you set aside turns up again.")},
        {Technique::Aic,
         tr("An alternating chain is like an X-Chain, but may change digit inside a cell. If its "
            "first candidate is wrong, its last is right. So any candidate that each end would "
            "rule out can be removed. If the ends also rule out each other, it is a loop, and "
            "exactly one end of every weak link is right."),
         tr("Strong links are cells with two candidates and digits with two places. Start at one, "
            "say “if not this, then that”, and keep going.")},
        {Technique::GroupedAic,
         tr("A chain can treat two or three places of a digit, where a line crosses a box, as one "
            "stop that means “the digit is in one of these”. That makes new strong links. As in "
            "any alternating chain, at least one end is right, and a candidate that each end would "
            "rule out can be removed."),
         tr("When a chain stalls because a digit has three or four places left, see whether they "
            "fall into two groups, each within one line and one box.")},
    };
}

std::vector<Lesson> Lessons::sets()
{
    return {
        {Technique::SueDeCoq,
         tr("Take some cells where a line crosses a box, some more in the line, and some more in "
            "the box, with as many different digits as cells. If no digit can appear twice among "
            "them, each appears exactly once. The line’s digits then leave the rest of the line, "
            "and the box’s digits the rest of the box."),
         tr("Look for two cells in a crossing with four candidates between them, then for a cell "
            "in the line with two of those and a cell in the box with the other two.")},
        {Technique::AlsXz,
         tr("If an almost locked set loses any one digit, it needs all the rest. Take two sets "
            "that share a digit X which only one of them can hold. The other then needs all its "
            "remaining digits. So another shared digit Z is in one of them, and a cell that sees "
            "every Z in both cannot be Z."),
         tr("A cell with two candidates is the smallest set. Pair one with a larger set nearby "
            "that has both its digits.")},
        {Technique::AlsXyWing,
         tr("This is an XY-Wing made of almost locked sets. A middle set is tied to each of two "
            "others by a digit that only one of the pair can hold. If the first set lacks Z, the "
            "ties force Z into the last, so a cell that sees every Z in both cannot be Z."),
         tr("When an XY-Wing fails because one cell has a third candidate, try adding a neighbor "
            "to that cell to make a set.")},
        {Technique::AlsChain,
         tr("Almost locked sets can fall like dominoes. A set that loses one digit needs all its "
            "others, and one of those takes a digit from the next set. If the lack of Z in the "
            "first set forces Z into the last, a cell that sees every Z in both cannot be Z."),
         tr("Build it as you would an XY-Chain, and use a set wherever no cell with two candidates "
            "continues the chain.")},
        {Technique::DeathBlossom,
         tr("Each candidate of a stem cell has a petal: a group of cells with one more digit than "
            "cells, which would lose that candidate. Whatever the stem takes, one petal then needs "
            "all its other digits. If every petal has Z, one of them holds it, and a cell that "
            "sees every Z in the petals cannot."),
         tr("Take a stem with two or three candidates. For each, look for a set in which every "
            "copy of that digit sees the stem.")},
    };
}

std::vector<Lesson> Lessons::forcing()
{
    return {
        {Technique::Nishio,
         tr("Suppose that a digit goes in one cell, and follow only that digit: cross it out where "
            "it can no longer go, and place it wherever one place is left. If some row, column or "
            "box ends up with no place for it, the assumption was wrong."),
         tr("Highlight a digit with few places left, and try a candidate that would cross out many "
            "of the others.")},
        {Technique::CellForcingChain,
         tr("A cell must take one of its candidates. Suppose each in turn, and follow a chain of "
            "consequences from it. Whatever follows from every one of them is true, although you "
            "still do not know the cell’s digit."),
         tr("Choose a cell with three candidates that sees many two-candidate cells, and keep each "
            "case in its own color.")},
        {Technique::HouseForcingChain,
         tr("A digit must go in one of its places in a row, column or box. Suppose each place in "
            "turn, and follow a chain of consequences from it. Whatever follows from every one of "
            "them is true."),
         tr("Choose a digit with three places in a row, column or box, where each place starts a "
            "chain at once.")},
        {Technique::DynamicForcingChain,
         tr("Make an assumption and keep everything that follows, so that later steps can rest on "
            "several earlier ones at once. An assumption that ends in a contradiction is wrong, "
            "and a result that every possible case reaches is right."),
         tr("Keep it for when no plain chain is left. Start from a candidate that settles several "
            "cells at once, and write down each step.")},
        {Technique::NestedForcingChain,
         tr("In the very hardest puzzles, even the consequences of an assumption run out. Then you "
            "make a second assumption inside the first, show that it fails, and continue with what "
            "that proves. Each step is simple; there are just very many."),
         tr("Few people find these without help. Step through the hint link by link, and keep "
            "track of which assumptions are in force.")},
    };
}

} // namespace ninefold
