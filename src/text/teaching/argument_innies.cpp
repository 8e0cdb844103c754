// The rule of 45.

#include "text/teaching/argument.h"
#include "text/teaching/cell_sum.h"
#include "text/teaching/words.h"

#include <algorithm>

namespace ninefold {
namespace {

int valueOf(const std::vector<Candidate>& digits)
{
    int value = 0;
    for (const Candidate each : digits)
        value += each.digit.value();
    return value;
}

/// " − 5 − 3"
QString signedTerms(QChar sign, const std::vector<Candidate>& digits)
{
    QString terms;
    for (const Candidate each : digits)
        terms += say(" %1 %2", sign, each.digit.value());
    return terms;
}

/// The cages and digits that are set against the total of some houses.
struct CageTally {
    std::vector<Cage> cages;
    CellSet caged;
    int ofCages = 0;
    /// The digits in the houses but in none of these cages, and the other way around.
    std::vector<Candidate> inside;
    std::vector<Candidate> outside;

    CageTally(const InnieOutiePattern& pattern, const CandidateBoard& board)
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
        for (const Cell cell : (area ^ caged) - board.blankCells())
            (area.contains(cell) ? inside : outside)
                .push_back({cell, board.digits().digitAt(cell)});
    }

    [[nodiscard]] int result() const { return ofCages - valueOf(outside) + valueOf(inside); }

    /// Adds up the cages, and then brings in the digits one kind at a time.
    [[nodiscard]] QString text(bool isInnie) const
    {
        QStringList sums;
        for (const Cage& cage : cages)
            sums.append(Words::of(*cage.sum));
        QString opening = outside.empty()
                              ? Words::tr("Whole cages inside make %1.")
                              : Words::tr("Cages whose empty cells lie inside make %1.");
        if (!isInnie)
            opening = inside.empty() ? Words::tr("The cages that cover this area make %1.")
                                     : Words::tr("The cages that cover the empty cells make %1.");
        QStringList sentences{say(opening, Words::equation(sums.join(" + "), ofCages))};
        const int within = ofCages - valueOf(outside);
        if (!outside.empty())
            sentences << say(
                Words::tr("Less their digits outside, that is %1."),
                Words::equation(Words::of(ofCages) + signedTerms(u'−', outside), within));
        if (!inside.empty())
            sentences << say(
                Words::tr("With the other digits inside, that is %1."),
                Words::equation(Words::of(within) + signedTerms(u'+', inside), result()));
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

Drawing drawingOf(const InnieOutiePattern& pattern, const CageTally& tally,
                  const CandidateBoard& board)
{
    const CellSet area = board.layout().cellsOfAll(pattern.houses);
    Drawing drawing{.shaded = pattern.cells, .framed = area, .asked = pattern.cells};
    for (const Cage& cage : tally.cages)
        drawing.outlines.push_back({.cells = cage.cells, .hue = Hue(), .sum = cage.sum});
    for (const Candidate digit : tally.inside)
        drawing.marks.push_back({digit, Role::Added});
    for (const Candidate digit : tally.outside)
        drawing.marks.push_back({digit, Role::Subtracted});
    return drawing;
}

} // namespace

Argument argumentOf(const InnieOutiePattern& pattern, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const auto [houses, cells, sum] = pattern;
    const CellSet area = layout.cellsOfAll(houses);
    const bool isInnie = area.containsAll(cells);
    const CageTally tally(pattern, found.board);
    const QString working = tally.text(isInnie);
    const int total = houses.size() * layout.houseSum();
    const QString difference =
        say("%1 − %2 = %3", std::max(total, tally.result()), std::min(total, tally.result()), sum);

    Argument argument{
        .where = say(layout,
                     Words::tr("Any %1 holds 1 to %2, and so adds up to %3. Compare that with the "
                               "sums of the cages in %4."),
                     Words::anyHouse(layout), layout.side(), layout.houseSum(), houses),
        .area = area,
        .pattern = Words::paragraph({sentenceOnTotal(houses, layout), working}),
        .recap = Words::paragraph({Words::totalOf(layout, houses), working}),
        .drawing = drawingOf(pattern, tally, found.board)};
    if (cells.isSingle()) {
        const QString why =
            isInnie ? Words::tr("That is too little, since one cell is left over: the innie.")
                    : Words::tr("That is too much, since one cell sticks out: the outie.");
        argument.pattern = Words::paragraph({argument.pattern, why});
        argument.recap = Words::paragraph({argument.recap, why});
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
    argument.recap = Words::paragraph({argument.recap, conclusion});
    argument.drawing.show(cells, layout.digits());
    tellLosses(argument, {found.board, cells, sum}, found);
    return argument;
}

} // namespace ninefold
