#include "text/tutorial_words.h"

#include "text/names.h"

#include <algorithm>

namespace ninefold {
namespace {

using tutorial::Task;

/// The row, column or box that a task is about.
std::optional<House> houseOf(Task task, const Layout& layout, Cell cell)
{
    switch (task) {
    case Task::FinishRow:
        return House::rowOf(cell);
    case Task::FinishColumn:
        return House::columnOf(cell);
    case Task::FinishBox:
    case Task::FindOnlyPlace:
        return layout.boxOf(cell);
    default:
        return std::nullopt;
    }
}

/// Rings the digit where it stands above the box, and crosses the cells that this closes.
void drawBlockers(Drawing& drawing, const Position& position, Digit digit)
{
    const Grid& givens = position.givens;
    const CellSet open = drawing.shaded & position.digits().blankCells();
    for (const Cell witness : givens.cellsWith(digit)) {
        const CellSet blocked = open & givens.layout().peersOf(witness);
        if (blocked.empty())
            continue;
        drawing.mark({witness}, digit, Role::Witness);
        drawing.mark(blocked, digit, Role::Blocked);
        drawing.link({witness}, {std::ranges::max(blocked)}, digit, Link::Kind::Sight);
    }
}

} // namespace

Frame TutorialWords::frameOf(Task task, const Position& position)
{
    Frame frame = instructionOf(task, position);
    const auto target = tutorial::targetOf(task, position);
    if (!target)
        return frame;
    const auto [cell, digit] = *target;
    const auto house = houseOf(task, position.layout(), cell);
    frame.drawing.shaded = house ? position.layout().cellsOf(*house) : CellSet{cell};
    if (task == Task::FindOnlyPlace) {
        drawBlockers(frame.drawing, position, digit);
    } else if (const auto tried = position.digitAt(cell); tried && house) {
        frame.text = tr("The shaded cells already have the digit %1. Count from 1 to 9 to find the "
                        "one that is missing, and enter it over the %1.")
                         .arg(Names::digit(position.layout(), *tried));
    }
    return frame;
}

Frame TutorialWords::instructionOf(Task task, const Position& position)
{
    const Layout& layout = *Layout::classic();
    const DigitSet notes = tutorial::wantedNotes(position);
    const auto target = tutorial::targetOf(task, position);
    const QString digit = target ? Names::digit(layout, target->digit) : QString();
    switch (task) {
    case Task::FinishRow:
        return {tr("Every row holds 1 to 9"),
                tr("The shaded row is missing only its %1. Click the empty cell, or reach it with "
                   "the arrow keys. Then type %1, or press it on the pad.")
                    .arg(digit)};
    case Task::FinishColumn:
        return {tr("So does every column"),
                tr("Right. Which digit is missing from the shaded column? Put it in the empty "
                   "cell.")};
    case Task::FinishBox:
        return {tr("And every box"),
                tr("A box is nine cells inside thick lines. Finish the shaded one, and you have "
                   "used all three rules.")};
    case Task::FindOnlyPlace:
        return {tr("Find the only place"),
                tr("The shaded box needs the digit %1. Two of its columns already have one, which "
                   "rules out the crossed cells. Put the %1 in the cell that is left.")
                    .arg(digit)};
    case Task::WriteNotes:
        return {tr("Not sure? Take notes"),
                tr("The shaded cell could be %1 or %2. Press both. Note is now chosen above the "
                   "pad, so they go in small. Shift + digit also writes a note.")
                    .arg(Names::digit(layout, notes.first()),
                         Names::digit(layout, notes.withoutFirst().first()))};
    case Task::MakeMistake:
        return {tr("Now make a mistake"),
                tr("You never need to guess. But try it once, to see what happens: put the %1 in "
                   "the shaded cell.")
                    .arg(digit)};
    case Task::Check:
        return {tr("Check your work"),
                tr("Is the digit in the shaded cell right? Press Check, or the Enter key.")};
    case Task::EraseMistake:
        return {tr("Take it back"),
                tr("The digit with the red corner is wrong. Press Undo, or Erase.")};
    case Task::TakeHint:
        return {tr("Stuck? Ask for a hint"),
                tr("Press Hint, or the H key. It tells you a little more each time. At the end, "
                   "choose Apply.")};
    case Task::Done:
        break;
    }
    return {tr("You’re ready"),
            tr("That’s all there is to it. F1 shows the rules and keys whenever you want them.")};
}

} // namespace ninefold
