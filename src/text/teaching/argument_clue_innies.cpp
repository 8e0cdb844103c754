// The rule of 45 with arrows and other sums.

#include "text/teaching/clues/balance.h"
#include "text/teaching/clues/tellers.h"
#include "text/teaching/clues/ways.h"
#include "text/teaching/words.h"

namespace ninefold {
namespace {

/// One link for each sum that is brought in, so that the equation can be checked.
std::vector<Passage> sumsOneByOne(const ClueDraft& draft, CellSet area)
{
    std::vector<Passage> passages;
    for (const ClueId clue : draft.clues) {
        QStringList equations;
        for (const Constraint& each : demandsOf(clue, draft.layout)) {
            if (std::holds_alternative<Sum>(each.form))
                equations << Balance(each).equation();
        }
        passages.push_back(
            {draft.say(Words::tr("By %1, %2."), clue, Words::allOf(equations)),
             {.shaded = draft.layout.reachOf(clue), .framed = area, .clues = {clue}}});
    }
    return passages;
}

} // namespace

Argument argumentOf(const ClueInniesPattern& pattern, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const HouseSet houses = pattern.houses;
    const CellSet area = layout.cellsOfAll(houses);
    const Constraint whole = layout.sumOf(pattern.coefficients, pattern.total);
    const Constraint open = withoutDigits(whole, found.board.digits());

    ClueDraft draft(found, pattern.clues, setOf(whole.cells));
    Argument& argument = draft.argument;
    argument.where = say(layout,
                         Words::tr("Any %1 holds 1 to %2, and so adds up to %3. Compare that with "
                                   "the sums of the clues in %4."),
                         Words::anyHouse(layout), layout.side(), layout.houseSum(), houses);
    argument.area = area;
    argument.drawing.framed = area;
    const QString start = Words::totalOf(layout, houses);
    argument.pattern = Words::paragraph(
        {start,
         say(Words::tr("Swap the cells of %1 for what they add up to, and that comes to %2."),
             draft.name(), Balance(whole).equation())});
    const std::optional<Remainder> remainder = remainderOf(Balance(whole), found.board);
    if (!remainder && open.cells.size() < whole.cells.size())
        draft.addToPattern(
            say(Words::tr("With the digits that are there, %1."), Balance(open).equation()));
    argument.recap = Words::paragraph(
        {start, say(Words::tr("With the sums of the clues there, that comes to %1."),
                    Balance(remainder ? whole : open).equation())});
    draft.display(draft.cells);
    argument.links = sumsOneByOne(draft, area);
    tellBalance(draft, remainder ? whole : open);
    tellByTrial(draft, {&open, 1});
    return draft.finished();
}

} // namespace ninefold
