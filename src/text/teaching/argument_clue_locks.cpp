// Pointing, from a clue that needs a digit or through what clues let a digit see.

#include "logic/clues/rivals.h"
#include "text/teaching/clues/tellers.h"
#include "text/teaching/clues/ways.h"
#include "text/teaching/sight.h"

#include <algorithm>
#include <map>

namespace ninefold {
namespace {

/// More lines than this would hide the board.
constexpr std::size_t mostSightLines = 8;

/// The candidate's rivals in the cells, grouped by what makes them so: "r1c1 by its row, and r2c5
/// by a knight’s move".
QString rivalsInWords(Candidate candidate, CellSet cells, Digit digit, const Layout& layout)
{
    std::map<QString, CellSet> alike;
    for (const Cell cell : cells.without(candidate.cell))
        alike[howItSees(candidate, {cell, digit}, layout)].insert(cell);
    QStringList groups;
    if (cells.contains(candidate.cell))
        groups << say(Words::tr("%1 itself"), candidate.cell);
    for (const auto& [how, some] : alike)
        //: %1 are cells, and %2 is "by its row" or the like.
        groups << say(Words::tr("%1 %2", "cells and how they are seen"), some, how);
    return groups.join(Words::tr(", and "));
}

/// Draws what rules out the step's candidates other than by a house, and returns those clues.
std::vector<ClueId> drawSightByClues(Drawing& drawing, CellSet cells, Digit digit,
                                     const FoundStep& found)
{
    std::vector<ClueId> clues;
    std::vector<Link> lines;
    for (const Candidate lost : found.step.eliminations) {
        for (const Cell cell : cells) {
            const auto clue = clueAgainst(found.layout(), lost, {cell, digit});
            if (!clue)
                continue;
            lines.push_back({{cell, digit}, lost, Link::Kind::Weak});
            if (std::ranges::count(clues, *clue) == 0)
                clues.push_back(*clue);
        }
    }
    if (lines.size() <= mostSightLines) {
        drawing.links = lines;
        for (const Link& line : lines)
            drawing.mark({line.to.cell}, line.to.digit, Role::Contrast);
    }
    return clues;
}

QString whyNeeded(const ClueLockPattern& lock, ClueDraft& draft)
{
    const Digit digit = lock.digit;
    const bool isAlone = lock.clues.size() == 1;
    if (isAlone && lock.cells == (draft.board.places(digit) & draft.cells)) {
        if (std::ranges::count(draft.clue().digits, digit) > 0)
            return draft.say(Words::tr("This one still needs the %1."), digit);
        if (draft.clue().kind == ClueKind::Renban) {
            if (const QString runs = whyRenbanNeeds(digit, draft); !runs.isEmpty())
                return Words::paragraph({runs, draft.say(Words::tr("So it needs the %1."), digit)});
        }
    }
    draft.display(draft.cells);
    CandidateBoard lacking = draft.board;
    lacking.eliminate(digit, lock.cells);
    for (const Constraint& each : demandsOfAll(lock.clues, draft.layout)) {
        if (!isAlone || !std::holds_alternative<Sum>(each.form))
            continue;
        if (const QString limits = whyOutOfReach(each, lacking, draft); !limits.isEmpty())
            return draft.say(Words::tr("Without the %1 at %2, %3."), digit,
                             Words::anyOf(lock.cells), limits);
    }
    const auto fillings = Fillings::of(lock.clues, draft.layout, draft.options);
    if (const QString ways = fillings ? sentenceOnWays(*fillings, draft.board) : QString();
        !ways.isEmpty())
        return ways;
    return draft.say(Words::tr("With the candidates that are left, %1 cannot be filled without the "
                               "%2."),
                     draft.name(), digit);
}

} // namespace

Argument argumentOf(const ClueLockPattern& lock, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const Digit digit = lock.digit;
    ClueDraft draft(found, lock.clues, reachOfAll(lock.clues, layout));
    Argument& argument = draft.argument;
    draft.ask(Words::tr("Which digit is sure to be there, and where can it go?"));
    const QString need = whyNeeded(lock, draft);
    argument.recap = Words::paragraph({say(Words::tr("Look at %1."), draft.name()), need});
    argument.pattern = Words::paragraph({argument.pattern, need});
    argument.drawing.mark(lock.cells, digit, Role::Premise);
    if (!found.step.placements.empty()) {
        argument.drawing.marks.pop_back();
        argument.reason = draft.say(Words::tr("So the %1 can only be at %2."), digit, lock.cells);
        return draft.finished();
    }
    argument.reason =
        draft.say(Words::tr("So %1 is the %2, and a cell that sees each of them cannot be %2."),
                  Words::anyOf(lock.cells), digit);
    if (!drawSightByClues(argument.drawing, lock.cells, digit, found).empty()) {
        for (const Candidate lost : found.step.eliminations) {
            if (!layout.seeingAll(lock.cells).contains(lost.cell))
                draft.reasons.tell(say(Words::tr("The cell %1 sees %2."), lost.cell,
                                       rivalsInWords(lost, lock.cells, digit, layout)),
                                   {lost.cell}, {digit}, {{lost, Role::Contrast}});
        }
    }
    return draft.finished();
}

Argument argumentOf(const WidePointingPattern& pattern, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const auto [digit, house, cells] = pattern;
    Argument argument{.digit = digit,
                      .where = Words::lookAtPlaces(layout, digit, {house}),
                      .area = layout.cellsOf(house),
                      .areaDigits = {digit},
                      .recap = Words::onlyPlaces(layout, house, digit, cells),
                      .drawing = {.shaded = layout.cellsOf(house)}};
    argument.drawing.mark(cells, digit, Role::Premise);
    argument.drawing.clues = drawSightByClues(argument.drawing, cells, digit, found);
    argument.pattern = Words::paragraph({argument.recap, rulesOf(argument.drawing.clues, layout)});

    LossReasons reasons(found.step.eliminations, found.board);
    for (const Candidate lost : found.step.eliminations)
        reasons.tell(say(layout,
                         Words::tr("If %1 were %2, it would take the %3 from %4, and leave it no "
                                   "place."),
                         lost.cell, lost.digit, digit, rivalsInWords(lost, cells, digit, layout)),
                     {lost.cell}, {lost.digit});
    reasons.addTo(argument,
                  {argument.recap,
                   say(layout,
                       Words::tr("Whichever of these places takes the %1, it rules out the same "
                                 "candidates. “Each link” tells how."),
                       digit)},
                  found);
    return argument;
}

} // namespace ninefold
