// The rule of 45.

#include "text/teaching/argument.h"
#include "text/teaching/cell_sum.h"
#include "text/teaching/words.h"

#include <algorithm>

namespace ninefold {
namespace {

/// The cages and digits that are set against the total of some houses.
struct Reckoning {
    std::vector<Cage> cages;
    CellSet caged;
    int ofCages = 0;
    /// The digits in the houses but in none of these cages, and the other way around.
    int inside = 0;
    int outside = 0;

    Reckoning(const InnieOutiePattern& pattern, const CandidateBoard& board)
    {
        const CellSet area = board.layout().cellsOfAll(pattern.houses);
        const CellSet covered = (area & board.blankCells()) - pattern.cells;
        for (const Cage& cage : board.layout().cages()) {
            if (!cage.sum
                || !(cage.cells.intersects(covered)
                     || (area - pattern.cells).containsAll(cage.cells)))
                continue;
            cages.push_back(cage);
            caged |= cage.cells;
            ofCages += *cage.sum;
        }
        inside = sumOf(board.digits(), area - caged);
        outside = sumOf(board.digits(), caged - area);
    }

    [[nodiscard]] int result() const { return ofCages - outside + inside; }

    /// Adds up the cages, and then brings in the digits one kind at a time.
    [[nodiscard]] QString text(bool isInnie) const
    {
        QStringList sums;
        for (const Cage& cage : cages)
            sums.append(Words::of(*cage.sum));
        QString opening = outside == 0 ? Words::tr("Whole cages inside make %1.")
                                       : Words::tr("Cages whose empty cells lie inside make %1.");
        if (!isInnie)
            opening = inside == 0 ? Words::tr("The cages that cover this area make %1.")
                                  : Words::tr("The cages that cover the empty cells make %1.");
        QStringList sentences{say(opening, Words::equation(sums.join(" + "), ofCages))};
        if (outside > 0)
            sentences << say(Words::tr("Less their digits outside, that is %1 − %2 = %3."), ofCages,
                             outside, ofCages - outside);
        if (inside > 0)
            sentences << say(Words::tr("With the other digits inside, that is %1 + %2 = %3."),
                             ofCages - outside, inside, result());
        return Words::paragraph(sentences);
    }
};

QString sentenceOnTotal(HouseSet houses, const Layout& layout)
{
    if (houses.isSingle())
        return say(layout, Words::tr("The digits 1 to %1 fill %2, so it adds up to %3."),
                   layout.side(), houses, layout.houseSum());
    return say(
        layout, Words::tr("The digits 1 to %1 fill each of %2, so they add up to %3 × %4 = %5."),
        layout.side(), houses, houses.size(), layout.houseSum(), houses.size() * layout.houseSum());
}

Drawing drawingOf(const InnieOutiePattern& pattern, const Reckoning& reckoning,
                  const CandidateBoard& board)
{
    const CellSet area = board.layout().cellsOfAll(pattern.houses);
    Drawing drawing{.shaded = pattern.cells, .framed = area, .asked = pattern.cells};
    for (const Cage& cage : reckoning.cages)
        drawing.outlines.push_back({.cells = cage.cells, .hue = Hue(), .sum = cage.sum});
    for (const Cell cell : (area ^ reckoning.caged) - board.blankCells())
        drawing.mark({cell}, board.digits().digitAt(cell), Role::Witness);
    return drawing;
}

} // namespace

Argument argumentOf(const InnieOutiePattern& pattern, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const auto [houses, cells, sum] = pattern;
    const CellSet area = layout.cellsOfAll(houses);
    const bool isInnie = area.containsAll(cells);
    const Reckoning reckoning(pattern, found.board);
    const int total = houses.size() * layout.houseSum();
    const QString difference = say("%1 − %2 = %3", std::max(total, reckoning.result()),
                                   std::min(total, reckoning.result()), sum);

    Argument argument{
        .where = say(layout,
                     Words::tr("Any %1 holds 1 to %2, and so adds up to %3. Compare that with the "
                               "sums of the cages in %4."),
                     Words::anyHouse(layout), layout.side(), layout.houseSum(), houses),
        .area = area,
        .pattern = Words::paragraph({sentenceOnTotal(houses, layout), reckoning.text(isInnie)}),
        .drawing = drawingOf(pattern, reckoning, found.board)};
    if (cells.isSingle()) {
        const QString why =
            isInnie ? Words::tr("That is too little, since one cell is left over: the innie.")
                    : Words::tr("That is too much, since one cell sticks out: the outie.");
        argument.pattern = Words::paragraph({argument.pattern, why});
        argument.recap = Words::paragraph(
            {say(layout,
                 Words::tr(
                     "The digits of %1 must add up to %2. The marked cages and digits come to %3."),
                 houses, total, reckoning.result()),
             why});
        argument.reason = say(Words::tr("That cell must be the difference: %1."), difference);
        return argument;
    }

    const QString conclusion =
        say(isInnie ? Words::tr("That leaves %1 for %2.")
                    : Words::tr("That is %1 too much, which must be what sticks out at %2."),
            difference, cells);
    argument.pattern = Words::paragraph({argument.pattern, conclusion});
    if (!seeEachOther(cells, layout))
        argument.pattern = Words::paragraph(
            {argument.pattern,
             Words::tr("Those that do not see each other may be the same digit.")});
    argument.recap = say(
        layout,
        Words::tr(
            "Compare the sum of %1 with that of the cages: %2 must add up to the difference, %3."),
        houses, cells, difference);
    argument.drawing.show(cells, layout.digits());
    tellLosses(argument, {found.board, cells, sum}, found);
    return argument;
}

} // namespace ninefold
