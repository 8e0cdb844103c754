// The techniques of a killer.

#include "logic/open_cage.h"
#include "text/teaching/argument.h"
#include "text/teaching/words.h"

#include <algorithm>

namespace ninefold {
namespace {

/// A longer list of sets or sums would not fit a card, and nobody would read it.
constexpr qsizetype longestList = 64;

QString minus(int number)
{
    return number == 0 ? QString() : say(" − %1", number);
}

QString plus(int number)
{
    return number == 0 ? QString() : say(" + %1", number);
}

/// "17 − 3 = 14", or just "14" where there is nothing to work out.
QString equation(const QString& terms, int result)
{
    return terms == Words::of(result) ? terms : say("%1 = %2", terms, result);
}

/// "1+9 or 2+8"
QString choiceOf(const std::vector<DigitSet>& sets)
{
    QStringList sums;
    for (const DigitSet set : sets) {
        QStringList terms;
        for (const Digit digit : set)
            terms.append(Words::of(digit.value()));
        sums.append(terms.join('+'));
    }
    const QString list = Words::anyOf(sums);
    return list.size() <= longestList
               ? list
               : say(Words::tr("one of %1 sets of digits"), static_cast<int>(sets.size()));
}

/// The cage's sum, less each digit that it has already.
QString remainderOf(const OpenCage& cage, const CandidateBoard& board)
{
    QString terms = Words::of(*cage.whole().sum);
    for (const Cell cell : cage.whole().cells - cage.cells())
        terms += minus(board.digits().digitAt(cell).value());
    return equation(terms, cage.sum());
}

void ringDigits(Drawing& drawing, CellSet cells, const CandidateBoard& board)
{
    for (const Cell cell : cells - board.blankCells())
        drawing.mark({cell}, board.digits().digitAt(cell), Role::Witness);
}

Argument lookAtCage(const Cage& cage, const CandidateBoard& board)
{
    Argument argument{.where = say(Words::tr("Look at %1."), cage),
                      .area = cage.cells,
                      .drawing = {.shaded = cage.cells}};
    ringDigits(argument.drawing, cage.cells, board);
    return argument;
}

QString setsOf(const OpenCage& cage, const CandidateBoard& board)
{
    const std::vector<DigitSet> sets = cage.workableSets();
    const int count = cage.cells().size();
    const bool isBySumAlone =
        sets.size() == digitSetsWith(count, cage.sum(), board.layout().side()).size();
    return Words::paragraph(
        {say(Words::tr("In %1, the %2 empty cells need different digits that add up to %3."),
             cage.whole(), count, remainderOf(cage, board)),
         say(isBySumAlone ? Words::tr("They must be %1.")
                          : Words::tr("With the candidates that are left, they must be %1."),
             choiceOf(sets))});
}

/// Why the first of some candidates cannot be part of the sum of `cells`.
QString whyOutOfReach(const Layout& layout, const std::vector<Candidate>& candidates, CellSet cells,
                      int sum)
{
    const auto [cell, digit] = candidates.front();
    const CellSet others = cells.without(cell);
    const int rest = sum - digit.value();
    QString why =
        say(layout, Words::tr("A %1 at %2 would leave nothing for the rest."), digit, cell);
    if (rest > 0)
        why = others.isSingle()
                  ? say(layout,
                        Words::tr("If %1 were %2, %3 would have to be %4, which it cannot be."),
                        cell, digit, others, rest)
                  : say(layout, Words::tr("If %1 were %2, the others could not make %3."), cell,
                        digit, rest);
    return Words::paragraph(
        {why, candidates.size() > 1 ? Words::tr("Others fail in the same way.") : QString()});
}

Argument lastCell(const OpenCage& cage, const CandidateBoard& board)
{
    Argument argument = lookAtCage(cage.whole(), board);
    argument.needsCandidates = false;
    argument.drawing.outlines = {{cage.cells()}};
    if (cage.whole().cells.isSingle()) {
        argument.pattern = say(Words::tr("There is only one cell in %1."), cage.whole());
        argument.reason = Words::tr("In a cage of one cell, the digit is the sum.");
        return argument;
    }
    argument.pattern = say(
        Words::tr("Only one cell of %1 is still empty. Take its other digits away from the sum."),
        cage.whole());
    argument.reason =
        say(Words::tr("The last cell must make up the difference: %1."), remainderOf(cage, board));
    return argument;
}

/// What is known of the total of some houses.
struct HouseTotals {
    std::vector<Cage> cages;
    CellSet caged;
    int ofCages = 0;
    /// The digits in the houses but in none of these cages, and the other way around.
    int inside = 0;
    int outside = 0;

    HouseTotals(const InnieOutiePattern& pattern, const CandidateBoard& board)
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

    /// "12 + 7 + 18 = 37"
    [[nodiscard]] QString addition() const
    {
        QStringList sums;
        for (const Cage& cage : cages)
            sums.append(Words::of(*cage.sum));
        const QString terms = sums.join(" + ");
        return terms.size() <= longestList ? equation(terms, ofCages) : Words::of(ofCages);
    }
};

} // namespace

Argument argumentOf(const CageSumPattern& pattern, const FoundStep& found)
{
    const CandidateBoard& board = found.board;
    const OpenCage cage = OpenCage::of(board, pattern.cage).value();
    if (cage.cells().isSingle())
        return lastCell(cage, board);

    DigitSet used;
    for (const DigitSet set : cage.workableSets())
        used |= set;
    std::vector<Candidate> misplaced = found.step.eliminations;
    std::erase_if(misplaced, [used](Candidate each) { return !used.contains(each.digit); });
    const DigitSet unused = found.eliminatedDigits() - used;

    Argument argument = lookAtCage(pattern.cage, board);
    argument.pattern = setsOf(cage, board);
    argument.drawing.mark(board, cage.cells(), used, Role::Premise);
    argument.reason = Words::paragraph(
        {unused.empty() ? QString()
                        : say(Words::tr("So no cell of the cage can take %1."),
                              Words::anyOf(board.layout(), unused)),
         misplaced.empty() ? QString()
                           : whyOutOfReach(board.layout(), misplaced, cage.cells(), cage.sum())});
    return argument;
}

Argument argumentOf(const CageLockPattern& lock, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const auto& [cageNeedsIt, digit, cage, house, cells] = lock;
    Argument argument = lookAtCage(cage, found.board);

    argument.drawing.mark(cells, digit, Role::Premise);
    if (cageNeedsIt) {
        argument.pattern = setsOf(OpenCage::of(found.board, cage).value(), found.board);
        argument.drawing.outlines = {{layout.cellsOf(house)}};
        argument.reason =
            say(layout,
                Words::tr("The cage cannot make its sum without the %1, which must go at %2. That "
                          "is also the one %1 of %3, so the rest of %3 cannot have it."),
                digit, Words::anyOf(cells), house);
        return argument;
    }

    argument.where = Words::lookAtPlaces(layout, digit, {house});
    argument.area = argument.drawing.shaded = layout.cellsOf(house);
    argument.drawing.outlines = {{cage.cells}};
    argument.pattern = Words::paragraph({Words::onlyPlaces(layout, house, digit, cells),
                                         say(Words::tr("These places all lie in %1."), cage)});
    argument.reason =
        say(layout, Words::tr("So one of them is %1, and no other cell of the cage is."), digit);
    CandidateBoard locked = found.board;
    locked.eliminate(digit, cage.cells - cells);
    if (const auto open = OpenCage::of(locked, cage);
        open && !found.eliminatedDigits().without(digit).empty()) {
        std::vector<DigitSet> sets = open->workableSets();
        std::erase_if(sets, [&](DigitSet set) { return !set.contains(lock.digit); });
        argument.reason = Words::paragraph(
            {argument.reason, say(Words::tr("To make %1, its empty cells must then be %2."),
                                  open->sum(), choiceOf(sets))});
    }
    return argument;
}

Argument argumentOf(const CageClashPattern& clash, const FoundStep& found)
{
    const CandidateBoard& board = found.board;
    std::vector<DigitSet> sets = OpenCage::of(board, clash.cage).value().workableSets();
    const auto choices = [](const Cage& cage, const std::vector<DigitSet>& its) {
        return say(Words::tr("The empty cells of %1 must be %2."), cage, choiceOf(its));
    };
    const Cell first = clash.neighbor.first();
    const Cage* other = clash.neighbor.isSingle() ? nullptr : found.layout().cageOf(first);

    Argument argument = lookAtCage(clash.cage, board);
    argument.where =
        say(Words::tr("Look at %1, and at what its digits would leave for the cells around it."),
            clash.cage);
    argument.pattern =
        Words::paragraph({choices(clash.cage, sets),
                          other ? choices(*other, clash.choices)
                                : say(Words::tr("The cell %1 must be %2."), first,
                                      Words::anyOf(board.layout(), board.candidates(first)))});
    DigitSet contested;
    for (const DigitSet set : clash.clashing) {
        contested |= set & board.candidates(clash.neighbor);
        std::erase(sets, set);
    }
    argument.drawing.outlines = {{clash.neighbor}};
    argument.drawing.mark(board, clash.cage.cells, contested, Role::Premise);
    argument.drawing.mark(board, clash.neighbor, contested, Role::Contrast);
    argument.reason = say(
        Words::tr(
            "With %1 in the cage, there would be no way left to fill %2. So the cage takes %3."),
        choiceOf(clash.clashing), other ? Words::of(*other) : say(Words::tr("the cell %1"), first),
        choiceOf(sets));
    return argument;
}

Argument argumentOf(const InnieOutiePattern& pattern, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const auto [houses, cells, sum] = pattern;
    const CellSet area = layout.cellsOfAll(houses);
    const bool isInside = area.containsAll(cells);
    const HouseTotals totals(pattern, found.board);
    const int total = houses.size() * layout.houseSum();

    Argument argument{.where = say(layout, Words::tr("Add up the cages of %1."), houses),
                      .area = area,
                      .drawing = {.shaded = area},
                      .needsCandidates = !cells.isSingle()};
    for (const Cage& cage : totals.cages)
        argument.drawing.outlines.push_back({cage.cells});
    argument.drawing.outlines.push_back({cells, u'?'});
    ringDigits(argument.drawing, area ^ totals.caged, found.board);

    argument.pattern = Words::paragraph(
        {say(layout, Words::tr("The digits of %1 add up to %2."), houses,
             houses.isSingle() ? Words::of(total)
                               : say("%1 × %2 = %3", houses.size(), layout.houseSum(), total)),
         say(isInside ? Words::tr("The cages inside make %1.")
                      : Words::tr("The cages that cover this area make %1."),
             totals.addition()),
         totals.outside > 0
             ? say(Words::tr("Of that, %1 is in filled cells outside."), totals.outside)
             : QString(),
         totals.inside > 0 ? say(Words::tr("Other digits inside add %1."), totals.inside)
                           : QString()});
    argument.reason =
        isInside ? say(Words::tr("That leaves %1 for %2."),
                       equation(Words::of(total) + minus(totals.ofCages) + minus(totals.inside)
                                    + plus(totals.outside),
                                sum),
                       cells)
                 : say(Words::tr("That is %1 too much, which must be what sticks out at %2."),
                       equation(Words::of(totals.ofCages) + plus(totals.inside)
                                    + minus(totals.outside) + minus(total),
                                sum),
                       cells);
    if (cells.isSingle())
        return argument;

    argument.reason = Words::paragraph(
        {argument.reason, whyOutOfReach(layout, found.step.eliminations, cells, sum)});
    if (!std::ranges::all_of(cells, [&](Cell cell) {
            return layout.peersOf(cell).with(cell).containsAll(pattern.cells);
        }))
        argument.where = Words::paragraph(
            {argument.where, Words::tr("The cells left over are not a cage, so they may repeat a "
                                       "digit where the rules allow it.")});
    return argument;
}

} // namespace ninefold
