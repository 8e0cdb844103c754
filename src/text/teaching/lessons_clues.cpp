#include "text/teaching/lessons.h"

namespace ninefold {

std::vector<Lesson> Lessons::oneRule()
{
    return {
        {Technique::Thermometer,
         tr("Each cell of a thermometer is at least 1 higher than the one before it. So count up "
            "from the bulb to find the least that a cell can be, and down from the tip to find the "
            "most. Candidates outside that range can be removed. On a thermometer of four cells, "
            "the bulb is at most 6 and the tip at least 4."),
         tr("Start with the longest thermometers, and with those that have a high digit near the "
            "bulb or a low one near the tip. A 1 fits only in a bulb, and a 9 only at a tip.")},
        {Technique::ArrowSum,
         tr("The shaft of an arrow is all its cells but the circle. Add up their lowest "
            "candidates: the circle is at least that. Add up the highest, and it is at most that. "
            "It works backward too: a digit cannot be on the shaft if it would make the sum too "
            "high or too low for the circle. Three cells in one box make at least 1 + 2 + 3 = 6."),
         tr("Start with long shafts, which need low digits and a high circle, and with circles "
            "that are filled. Digits may repeat on a shaft, unless they share a row, column or "
            "box.")},
        {Technique::KropkiPair,
         tr("At a white dot, a digit’s partners are the digits just above and below it. At a black "
            "dot they are its double and its half, so the only pairs are 1 2, 2 4, 4 8 and 3 6. A "
            "candidate can be removed if the cell across the dot has none of its partners."),
         tr("Start with dots beside a filled cell, and with black dots, which never touch a 5, 7 "
            "or 9. Then follow each run of dots. Where there is no dot, any two digits may meet.")},
        {Technique::XvPair,
         tr("A V is 1 + 4 or 2 + 3. An X is 1 + 9, 2 + 8, 3 + 7 or 4 + 6, and never has a 5. So "
            "each digit has just one partner, and a candidate can be removed if the cell across "
            "the letter cannot be that partner."),
         tr("Start with each V, and with cells between an X and a V. Then see which digits the "
            "row, column or box has already: a 7 there also keeps a 3 off the other side of the "
            "X.")},
        {Technique::WhisperSides,
         tr("No digit is 5 or more away from 5, so a whispers line never has a 5. That leaves the "
            "low digits, 1 to 4, and the high digits, 6 to 9. Two low ones are too close to be "
            "neighbors, and so are two high ones. So low and high take turns, and one cell settles "
            "the whole line."),
         tr("First take the 5s off every line. Then look for a cell that is filled, or whose "
            "candidates are all low or all high, and say “low, high, low” from there.")},
        {Technique::WhisperPartners,
         tr("A digit’s partners on a whispers line are those at least 5 away. The nearer it is to "
            "5, the fewer it has: 4 has only 9, and 3 has 8 and 9. Likewise 6 has only 1, and 7 "
            "has 1 and 2. A candidate can be removed if a neighbor on the line has none of its "
            "partners."),
         tr("Once you know low from high, check each 4 and 6: can its neighbors still be 9, or 1? "
            "Then check each 3 and 7, and the cells beside a filled one.")},
        {Technique::RenbanRun,
         tr("A renban line holds a run: as many digits in a row as it has cells. List the runs "
            "that still fit. A line of three cells with a 2 on it is 1 2 3 or 2 3 4. A run is also "
            "out if one of its digits has no place on the line. A digit that is in none of the "
            "runs can be removed."),
         tr("Start with lines that have a digit, above all a very low or very high one. Then look "
            "for a digit that is shut out of a whole line: no run can reach across it.")},
        {Technique::SandwichCrusts,
         tr("The 1 and the 9 are the crusts, and the digits between them are the filling. The sum "
            "tells how many cells the filling can have: 0 has none, 2 to 4 have one, and 35 has "
            "all seven. Try the places for the crusts that are so far apart, counting any digits "
            "already between them. The 1 and the 9 leave all other cells."),
         tr("Start with very low and very high sums, and with rows and columns that have a 1 or a "
            "9 already. Count away from that crust in both directions. A cell that must be a crust "
            "loses its other candidates.")},
        {Technique::SandwichFilling,
         tr("Once you know which two cells are the crusts, the cells between them must make the "
            "sum with different digits from 2 to 8. Take away the digits that are already there, "
            "and list the ways to make the rest: 6 in two cells can only be 2 + 4. A candidate "
            "that fits none of the ways can be removed."),
         tr("Look for a sandwich whose crusts are settled. If the filling is long, work from the "
            "outside: the digits 2 to 8 make 35, so those outside the crusts make 35 minus the "
            "sum.")},
    };
}

std::vector<Lesson> Lessons::anyClue()
{
    return {
        {Technique::WidePointing,
         tr("A box, row or column has just a few places for a digit. If a cell sees every one of "
            "them, it cannot have that digit, whichever is right. Unlike in Pointing, they need "
            "not line up: the cell may see some of them by a knight’s move. Dots and lines can "
            "rule out a candidate in the same way."),
         tr("Find a digit with two or three places in a box. From one of them, try each knight’s "
            "move into the boxes nearby, and ask whether that cell sees the other places too.")},
        {Technique::ClueLockedDigit,
         tr("Some digits are on a clue however it is filled. A renban line that is 2 3 4 or 3 4 5 "
            "has a 3 and a 4 either way. A cell that sees all the places for such a digit on the "
            "clue cannot have it. If there is only one such place, the digit goes there."),
         tr("Look at clues that lie mostly in one row, column or box, and ask what all their "
            "choices share. A renban line of five cells or more always has a 5.")},
        {Technique::TwoNeighbors,
         tr("A cell has a dot or a line on two sides, and those two neighbors see each other. Then "
            "it needs two different partners. A candidate that would force the same digit into "
            "both can be removed. So a cell between two black dots in a row is 2 or 4, and never "
            "1, 3, 6 or 8."),
         tr("Look at the middle of three joined cells that lie in one row, column or box. Check "
            "the digits with one partner: 1 and 9 at white dots, and 4 and 6 on a whispers line.")},
        {Technique::ClueCombinations,
         tr("A digit may lie between the least and the most, and still not work. If a circle is 8 "
            "and one cell of its shaft is 1 or 5, the other is 7 or 3, and nothing in between. "
            "List the ways that the candidates allow, and remove those that no way uses. Renban "
            "lines and sandwiches work alike."),
         tr("Choose a clue with two or three empty cells that have few candidates. Take each "
            "candidate in turn, and ask what the other cells would have to be.")},
        {Technique::ClueSingle,
         tr("A cell on a clue loses candidates to its row, its column and its box, and often to "
            "the clue as well. When just one is left, the cell takes it. This is a Naked Single, "
            "but it counts as Easy, because the clue shows you where to look."),
         tr("Whenever you have worked on a clue, count what each of its cells has left.")},
        {Technique::ClueDigits,
         tr("Many clues say outright what their cells can hold. An odd cell loses 2, 4, 6 and 8. "
            "If the digits of a quadruple need all its empty cells, no other digit fits there. "
            "Read the rule, and remove each candidate that would break it."),
         tr("Go through such clues once at the start, and again whenever one of their cells is "
            "filled.")},
        {Technique::CluePair,
         tr("Many rules tie two cells together. On a palindrome line, cells equally far from the "
            "ends are equal, so each keeps only the candidates that both have. Under any such "
            "rule, a candidate can be removed if the other cell has no digit that goes with it."),
         tr("Whenever a cell is filled or loses a candidate, look at the cells that a rule ties to "
            "it.")},
        {Technique::ClueSum,
         tr("Some clues give a sum, as a little killer does, or say that two sums are equal. Work "
            "out the least and the most that the other cells can make. A candidate can be removed "
            "if the sum would be too high even with that least, or too low even with that most."),
         tr("Start with sums that are very low or very high for their number of cells, and with "
            "those that have few empty cells left.")},
        {Technique::ClueInnies,
         tr("The digits 1 to 9 add up to 45, so every row, column and box does too. That is the "
            "rule of 45. Take out the sums that clues give you: a shaft is worth as much as its "
            "circle. What remains is a sum or a difference of a few cells, and candidates that "
            "cannot make it can be removed."),
         tr("Look for a row, column or box that is mostly covered by shafts or other sums. Then "
            "try two or three side by side, which add up to 90 or 135.")},
        {Technique::ClueFillings,
         tr("When nothing simpler helps, write down every way to fill a clue, or a few clues that "
            "share cells. Cells that see each other must differ. A candidate that no way uses can "
            "be removed. A digit that every way uses leaves the cells that see all its places."),
         tr("Choose clues that meet or bend within one box, and whose cells have few candidates. "
            "Begin each way in the cell that has the fewest.")},
        {Technique::ClueClash,
         tr("A way to fill a clue may obey its rule and still be impossible. It may use up all the "
            "candidates of a cell nearby, take the last places for a digit, or leave another clue "
            "no way at all. Drop that way, and the candidates that only it used."),
         tr("Look for a clue with few ways left, beside a cell with two candidates or another such "
            "clue. Try each way, and see what it leaves them.")},
    };
}

} // namespace ninefold
