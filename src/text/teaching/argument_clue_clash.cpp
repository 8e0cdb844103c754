// Ways to fill a clue that would leave nothing for a cell, a house or another clue.

#include "text/teaching/clues/ways.h"

namespace ninefold {
namespace {

/// What is at risk, and the words for its being left with nothing.
struct Victim {
    QString need;
    QString lack;
};

Victim victimOf(const Requirement& need, ClueDraft& draft)
{
    Drawing& drawing = draft.argument.drawing;
    if (!need.house) {
        drawing.outlines = {{{need.cell}}};
        drawing.mark(draft.board, {need.cell}, draft.layout.digits(), Role::Contrast);
        return {say(Words::tr("The cell %1 must be %2."), need.cell,
                    draft.anyOf(draft.options[need.cell])),
                say(Words::tr("no digit for %1"), need.cell)};
    }
    const CellSet places = draft.board.places(need.digit, *need.house);
    drawing.outlines = {{draft.layout.cellsOf(*need.house)}};
    drawing.mark(places, need.digit, Role::Contrast);
    return {Words::onlyPlaces(draft.layout, *need.house, need.digit, places),
            draft.say(Words::tr("no place for the %1 of %2"), need.digit, *need.house)};
}

Victim victimOf(ClueId other, ClueDraft& draft)
{
    const CellSet cells = draft.layout.reachOf(other);
    draft.argument.drawing.clues.push_back(other);
    draft.argument.drawing.outlines = {{cells}};
    draft.display(cells);
    const QString name = draft.nameOf(other);
    const auto fillings = Fillings::of({&other, 1}, draft.layout, draft.options);
    const QString ways = fillings ? listOfWays(*fillings, draft.board) : QString();
    return {ways.isEmpty() ? say(Words::tr("Its digits are taken from %1, too."), name)
                           : say(Words::tr("For %1, the cells %2 can only be %3."), name,
                                 cells & draft.board.blankCells(), ways),
            say(Words::tr("no way to fill %1"), name)};
}

} // namespace

Argument argumentOf(const ClueClashPattern& clash, const FoundStep& found)
{
    ClueDraft draft(found, {clash.clue}, found.layout().reachOf(clash.clue));
    const auto [need, lack] =
        std::visit([&](const auto& each) { return victimOf(each, draft); }, clash.neighbor);
    const QString name = draft.nameOf(clash.clue);
    Argument& argument = draft.argument;
    argument.where = say(
        Words::tr("Look at %1, and at what its digits would leave for the cells around it."), name);
    argument.pattern = Words::paragraph({argument.pattern, need});
    argument.recap = Words::paragraph({say(Words::tr("Look at %1."), name), need});
    draft.display(draft.cells);

    const Fillings fillings = Fillings::of({&clash.clue, 1}, draft.layout, draft.options).value();
    const CellSet blanks = setOf(fillings.cells()) & draft.board.blankCells();
    for (const Candidate lost : found.step.eliminations) {
        const QString ways = listOfWays(fillings, draft.board, lost);
        draft.reasons.tell(
            ways.isEmpty()
                ? draft.say(Words::tr("Every way to fill %1 with %2 at %3 would leave %4."), name,
                            lost.digit, lost.cell, lack)
                : draft.say(Words::tr("With %1 at %2, the cells %3 would be %4, which leaves %5."),
                            lost.digit, lost.cell, blanks, ways, lack),
            {lost.cell}, {lost.digit});
    }
    return draft.finished();
}

} // namespace ninefold
