// The techniques that rest on the sum of one cage.

#include "core/rules.h"
#include "logic/open_cage.h"
#include "text/teaching/argument.h"
#include "text/teaching/cell_sum.h"
#include "text/teaching/words.h"

#include <algorithm>

namespace ninefold {
namespace {

/// More rings than this in a cell would single out nothing.
constexpr int mostDigitsRinged = 4;

/// The cage's sum, less each digit that it has already.
QString remainderOf(const OpenCage& cage, const CandidateBoard& board)
{
    QStringList terms{Words::of(*cage.whole().sum)};
    for (const Cell cell : cage.whole().cells - cage.cells())
        terms << Words::of(board.digits().digitAt(cell).value());
    return Words::equation(terms.join(" − "), cage.sum());
}

CellSum sumOfCage(const OpenCage& cage, const CandidateBoard& board)
{
    return {board, cage.cells(), cage.sum(), cage.workableSets()};
}

Argument lookAtCage(const Cage& cage, const FoundStep& found)
{
    Argument argument{.where = say(Words::tr("Look at %1. Which digits can make its sum?"),
                                   found.nameOf(cage, Shown::Shaded)),
                      .area = cage.cells,
                      .drawing = {.shaded = cage.cells}};
    for (const Cell cell : cage.cells - found.board.blankCells())
        argument.drawing.mark({cell}, found.board.digits().digitAt(cell), Role::Witness);
    return argument;
}

/// Draws the digits of the sets, and what the step strikes out. Any other candidate of the cells
/// would contradict the words.
void showSets(Drawing& drawing, const CellSum& sum, const Step& step)
{
    drawing.show(sum.cells, digitsOfAll(sum.sets));
    for (const auto [cell, digit] : step.eliminations)
        drawing.show(sum.cells & CellSet{cell}, {digit});
}

/// The pattern of a cage that is still to be filled, with its sets if they are to be listed.
void tellSum(Argument& argument, const OpenCage& cage, bool listsSets, const FoundStep& found)
{
    const CellSum sum = sumOfCage(cage, found.board);
    const QString name = found.nameOf(cage.whole(), Shown::Shaded);
    showSets(argument.drawing, sum, found.step);
    argument.pattern =
        say(Words::tr("In %1, the %2 empty cells need different digits that add up to %3."), name,
            cage.cells().size(), remainderOf(cage, found.board));
    if (!listsSets)
        return;
    argument.pattern = Words::paragraph({argument.pattern, whichSetsOf(sum, argument.drawing)});
    argument.recap =
        say(Words::tr("The empty cells of %1 can only be %2."), name, choiceOf(sum.sets));
}

Argument lastCell(const OpenCage& cage, const FoundStep& found)
{
    Argument argument = lookAtCage(cage.whole(), found);
    argument.drawing.asked = cage.cells();
    const int sum = *cage.whole().sum;
    const QString name = found.nameOf(cage.whole(), Shown::Shaded);
    if (cage.whole().cells.isSingle()) {
        argument.where = say(Words::tr("Look at %1. What must its only cell be?"), name);
        argument.pattern = say(Words::tr("The %1 cage has just one cell."), sum);
        argument.reason = Words::tr("That cell must make the whole sum by itself.");
        return argument;
    }
    argument.where = say(Words::tr("Look at %1. Which digit completes its sum?"), name);
    argument.pattern =
        say(Words::tr("The digits of the %1 cage must add up to %1, and only one of its cells is "
                      "still empty."),
            sum);
    argument.reason = say(Words::tr("That cell must make up the difference: %1."),
                          remainderOf(cage, found.board));
    return argument;
}

/// Tells which sets a cage is left with, and what it loses with the others.
void tellSetsLeft(Argument& argument, const CellSum& sum, const FoundStep& found)
{
    if (sum.hasFewSets())
        argument.reason =
            Words::paragraph({argument.reason, say(Words::tr("Its empty cells are left with %1."),
                                                   choiceOf(sum.sets))});
    tellLosses(argument, sum, found);
}

Argument digitThatACageNeeds(const CageLockPattern& lock, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const OpenCage cage = OpenCage::of(found.board, lock.cage).value();
    const bool listsSets = choiceOf(cage.workableSets()).size() <= 2 * longestList;
    Argument argument = lookAtCage(lock.cage, found);
    const bool isOne = lock.alsoNeeded.empty();
    argument.where =
        say(isOne ? Words::tr("Look at %1. It needs a digit that it can put in only one %2. "
                              "Which other cells lose that digit?")
                  : Words::tr("Look at %1. It needs some digits that it can put in only one %2. "
                              "Which other cells lose them?"),
            found.nameOf(lock.cage, Shown::Shaded), Words::kindOf(layout, lock.house));
    tellSum(argument, cage, listsSets, found);
    if (!listsSets)
        argument.pattern = Words::paragraph(
            {argument.pattern,
             say(layout, Words::tr("Every way to do so with their candidates has the %1."),
                 lock.digits())});
    argument.drawing.outlines = {{layout.cellsOf(lock.house)}};
    argument.reason =
        say(layout,
            isOne ? Words::tr("So the cage needs the %1, and it can put it only in %2. The "
                              "rest of %2 cannot have another.")
                  : Words::tr("So the cage needs the %1, and it can put them only in %2. The rest "
                              "of %2 cannot have any of them."),
            lock.digits(), lock.house);
    return argument;
}

Argument digitThatAHousePutsInACage(const CageLockPattern& lock, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const auto& [cageNeedsIt, digit, cage, house, cells, alsoNeeded] = lock;
    const CellSet rest = (cage.cells - cells) & found.board.places(digit);
    Argument argument{
        .where = Words::lookAtPlaces(layout, digit, {house}),
        .area = layout.cellsOf(house),
        .areaDigits = {digit},
        .pattern = say(layout, Words::tr("In %1, every place that is left for the %2 lies in %3."),
                       house, digit, found.nameOf(cage, Shown::Outlined)),
        .drawing = {.shaded = layout.cellsOf(house), .outlines = {{cage.cells}}},
        .reason =
            rest.empty()
                ? say(layout, Words::tr("So the cage must have the %1."), digit)
                : say(layout, Words::tr("So the cage has its %1 in %2, and cannot have another."),
                      digit, house)};
    if (found.step.eliminations.size() == static_cast<std::size_t>(rest.size()))
        return argument;

    CandidateBoard locked = found.board;
    locked.eliminate(digit, rest);
    CellSum sum = sumOfCage(OpenCage::of(locked, cage).value(), locked);
    std::erase_if(sum.sets, [&lock](DigitSet set) { return !set.contains(lock.digit); });
    showSets(argument.drawing, sum, found.step);
    tellSetsLeft(argument, sum, found);
    return argument;
}

/// The digits of the clash that the cage and its neighbor cannot both hold.
DigitSet contestedIn(const CageClashPattern& clash, const CandidateBoard& board)
{
    DigitSet contested;
    for (const Digit digit : digitsOfAll(clash.clashing) & digitsOfAll(clash.choices))
        contested.assign(digit, board.layout()
                                    .seeingAll(board.places(digit) & clash.cage.cells)
                                    .containsAll(board.places(digit) & clash.neighbor));
    return contested;
}

} // namespace

Argument argumentOf(const CageSumPattern& pattern, const FoundStep& found)
{
    const OpenCage cage = OpenCage::of(found.board, pattern.cage).value();
    if (cage.cells().isSingle())
        return lastCell(cage, found);

    const CellSum sum = sumOfCage(cage, found.board);
    Argument argument = lookAtCage(pattern.cage, found);
    tellSum(argument, cage, sum.hasFewSets(), found);
    const DigitSet used = digitsOfAll(sum.sets);
    if (used.containsAll(found.eliminatedDigits()))
        argument.where =
            say(Words::tr("Look at %1. To make its sum, which digit can go in which cell?"),
                found.nameOf(pattern.cage, Shown::Shaded));
    if (used.size() <= mostDigitsRinged)
        argument.drawing.mark(found.board, cage.cells(), used, Role::Premise);
    tellLosses(argument, sum, found);
    return argument;
}

Argument argumentOf(const CageLockPattern& lock, const FoundStep& found)
{
    Argument argument = lock.cageNeedsIt ? digitThatACageNeeds(lock, found)
                                         : digitThatAHousePutsInACage(lock, found);
    argument.drawing.show(found.layout().cellsOf(lock.house), lock.digits());
    argument.drawing.mark(lock.cells, lock.digit, Role::Premise);
    argument.drawing.mark(found.board, lock.cage.cells, lock.alsoNeeded, Role::Premise);
    return argument;
}

Argument argumentOf(const CageClashPattern& clash, const FoundStep& found)
{
    const CandidateBoard& board = found.board;
    const Layout& layout = board.layout();
    const QString name = found.nameOf(clash.cage, Shown::Shaded);
    const DigitSet contested = contestedIn(clash, board);
    const Cell first = clash.neighbor.first();

    Argument argument = lookAtCage(clash.cage, found);
    argument.where = say(
        Words::tr("Look at %1, and at what its digits would leave for the cells around it."), name);
    argument.areaDigits = layout.digits();
    const QString neighbor = clash.neighbor.isSingle()
                                 ? Words::of(first)
                                 : found.nameOf(*layout.cageOf(first), Shown::Outlined);
    argument.pattern = Words::paragraph(
        {clash.neighbor.isSingle() ? say(Words::tr("The cell %1 must be %2."), neighbor,
                                         Words::anyOf(layout, board.candidates(first)))
                                   : say(Words::tr("The empty cells of %1 can only be %2."),
                                         neighbor, choiceOf(clash.choices)),
         say(Words::tr("Any %1 in %2 would take that digit from %3."),
             Words::anyOf(layout, contested), name, neighbor)});
    argument.drawing.outlines = {{clash.neighbor}};
    argument.drawing.show(clash.neighbor, digitsOfAll(clash.choices));
    argument.drawing.mark(board, clash.neighbor, contested, Role::Contrast);
    argument.reason = say(Words::tr("So %1 cannot take %2, which would spoil every choice."), name,
                          choiceOf(clash.clashing));

    CellSum sum = sumOfCage(OpenCage::of(board, clash.cage).value(), board);
    for (const DigitSet set : clash.clashing)
        std::erase(sum.sets, set);
    showSets(argument.drawing, sum, found.step);
    for (const Cell cell : sum.cells)
        argument.drawing.mark(board, {cell}, contested & argument.drawing.shown[cell],
                              Role::Premise);
    tellSetsLeft(argument, sum, found);
    return argument;
}

} // namespace ninefold
