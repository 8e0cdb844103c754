// Pointing, from a clue that needs a digit or through what clues let a digit see.

#include "logic/clues/rivals.h"
#include "text/teaching/clues/tellers.h"
#include "text/teaching/clues/ways.h"
#include "text/teaching/sight.h"
#include "text/teaching/words.h"

#include <algorithm>
#include <map>

namespace ninefold {
namespace {

/// The candidate's rivals in the cells, grouped by what makes them so: "r1c1 by its row, and r2c5
/// by a knight’s move".
QString rivalsInWords(Candidate candidate, CellSet cells, Digit digit, const Layout& layout)
{
    std::map<QString, CellSet> alike;
    for (const Cell cell : cells.without(candidate.cell)) {
        const QString how = howItSees(candidate, {cell, digit}, layout);
        alike[how].insert(cell);
    }
    QStringList groups;
    if (cells.contains(candidate.cell))
        groups << say(Words::tr("%1 itself"), candidate.cell);
    for (const auto& [how, some] : alike)
        //: %1 are cells, and %2 is "by its row" or the like.
        groups << say(Words::tr("%1 %2", "cells and how they are seen"), some, how);
    const QString last = groups.takeLast();
    //: Before the last of several phrases, which may be lists themselves.
    return groups.empty() ? last : say(Words::tr("%1, and %2"), groups.join(Words::tr(", ")), last);
}

/// More lines than this would hide the board.
constexpr std::size_t mostSightLines = 8;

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
    if (lines.size() <= mostSightLines)
        drawing.links = lines;
    for (const Link& line : lines)
        drawing.mark({line.to.cell}, line.to.digit, Role::Contrast);
    return clues;
}

/// Tells how each cell that loses the digit sees all its places, where houses alone do not do that.
void tellSight(LossReasons& reasons, CellSet places, Digit digit, const Layout& layout)
{
    for (const Cell cell :
         (reasons.cellsLosing({digit}) & layout.peersOfAll(places)) - layout.seeingAll(places))
        reasons.tell(say(Words::tr("The cell %1 sees %2."), cell,
                         rivalsInWords({cell, digit}, places, digit, layout)),
                     {cell}, {digit});
}

QString sentenceOnPlaces(CellSet places, Digit digit, const Layout& layout)
{
    return say(layout, Words::tr("So %1 is %2, and a cell that sees each of them cannot be %2."),
               Words::anyOf(places), digit);
}

/// Empty unless the clue plainly needs the digit somewhere, and the lock has all its places.
QString whyNeededAnywhere(const ClueLockPattern& lock, ClueDraft& draft)
{
    const Digit digit = lock.digit;
    if (lock.clues.size() > 1 || lock.cells != (draft.board.places(digit) & draft.cells))
        return {};
    if (std::ranges::count(draft.clue().digits, digit) > 0)
        return draft.say(Words::tr("This one still needs the %1."), digit);
    const QString runs =
        draft.clue().kind == ClueKind::Renban ? whyRenbanNeeds(digit, draft) : QString();
    if (runs.isEmpty())
        return {};
    return Words::paragraph({runs, draft.say(Words::tr("That always includes the %1."), digit)});
}

QString whyNeededThere(const ClueLockPattern& lock, ClueDraft& draft)
{
    const Digit digit = lock.digit;
    const bool isAlone = lock.clues.size() == 1;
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
    QString course =
        whyNotWithout(digit, lock.cells, draft, demandsOfAll(lock.clues, draft.layout));
    // The card needs its other half for what follows from the lock.
    if (draft.found.hasPicture && Words::widthOf(course) > roomOnTallCard / 2)
        draft.argument.links.push_back({course, draft.argument.drawing});
    else if (!course.isEmpty())
        return course;
    return draft.say(
        Words::tr("With the candidates that are left, %1 cannot be filled without the %2 at %3."),
        draft.name(), digit, Words::anyOf(lock.cells));
}

} // namespace

Argument argumentOf(const ClueLockPattern& lock, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const Digit digit = lock.digit;
    ClueDraft draft(found, lock.clues, reachOfAll(lock.clues, layout));
    Argument& argument = draft.argument;
    draft.ask(Words::tr("Which digit is sure to be there, and where can it go?"));
    const QString anywhere = whyNeededAnywhere(lock, draft);
    const QString need = anywhere.isEmpty() ? whyNeededThere(lock, draft) : anywhere;
    argument.recap = Words::paragraph({say(Words::tr("Look at %1."), draft.name()), need});
    argument.pattern = Words::paragraph({argument.pattern, need});
    argument.drawing.show(draft.cells, {digit});
    if (!found.step.placements.empty()) {
        QStringList sentences;
        if (const CellSet others = (draft.cells & found.board.blankCells()) - lock.cells;
            !anywhere.isEmpty() && !others.empty()) {
            argument.pattern = Words::paragraph({argument.pattern, Words::tr("Where can it go?")});
            sentences << whyNotAt(others, digit, argument.drawing, found);
        }
        argument.reason = Words::paragraph(
            sentences << draft.say(Words::tr("So %1 must be the %2."), lock.cells, digit));
        return draft.finished();
    }
    argument.drawing.mark(lock.cells, digit, Role::Premise);
    argument.reason = sentenceOnPlaces(lock.cells, digit, layout);
    drawSightByClues(argument.drawing, lock.cells, digit, found);
    tellSight(draft.reasons, lock.cells, digit, layout);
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
    argument.pattern = Words::paragraph({rulesOf(argument.drawing.clues, layout), argument.recap});

    LossReasons reasons(found.step.eliminations, found.board);
    tellSight(reasons, cells, digit, layout);
    if (!reasons.entries().empty())
        argument.reason = sentenceOnPlaces(cells, digit, layout);
    for (const Cell cell : reasons.cellsLosing(layout.digits())) {
        std::map<QString, DigitSet> alike;
        for (const Digit lost : reasons.untoldAt(cell)) {
            const QString rivals = rivalsInWords({cell, lost}, cells, digit, layout);
            alike[rivals].insert(lost);
        }
        for (const auto& [rivals, lost] : alike)
            reasons.tell(
                say(layout,
                    Words::tr("If %1 were %2, no place would be left for that %3: it would "
                              "close %4."),
                    cell, Words::anyOf(layout, lost), digit, rivals),
                {cell}, lost);
    }
    reasons.addTo(argument, {argument.recap}, found);
    return argument;
}

} // namespace ninefold
