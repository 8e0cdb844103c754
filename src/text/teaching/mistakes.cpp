#include "text/clue_names.h"
#include "text/names.h"
#include "text/teaching/addends.h"
#include "text/teaching/explain.h"
#include "text/teaching/unnumbered_regions.h"
#include "text/teaching/words.h"

namespace ninefold {
namespace {

Frame firstStage(const Layout& layout, const QString& text, Cell cell)
{
    const House box = layout.boxOf(cell);
    return pointingAtRegions({.title = Words::tr("First, a mistake"),
                              .text = say(layout, text, box),
                              .drawing = {.shaded = layout.cellsOf(box)}},
                             layout);
}

HouseSet linesOf(Cell cell)
{
    return {House::rowOf(cell), House::columnOf(cell)};
}

QString whyBroken(const Layout& layout, const Breach& breach, Cell cell)
{
    const Clue& clue = layout.clue(breach.clue);
    const CellSet others = breach.cells.without(cell);
    return Words::paragraph(
        {ClueNames::ruleOf(layout, clue),
         others.isSingle()
             ? say(Words::tr("With the digit at %1, it breaks that rule."),
                   Names::cell(others.first()))
             : (others.empty() ? Words::tr("With this digit, that rule cannot be kept.")
                               : Words::tr("With this digit and the others there, that rule cannot "
                                           "be kept."))});
}

QString whyWrong(const Layout& layout, const WrongDigit& wrong)
{
    if (wrong.clash)
        return Names::clash(layout, *wrong.clash);
    if (wrong.breach)
        return whyBroken(layout, *wrong.breach, wrong.entry.cell);
    if (wrong.missesSum)
        return say(Words::tr("With it, its cage cannot add up to %1."),
                   *layout.cageOf(wrong.entry.cell)->sum);
    if (wrong.fitsAlone)
        return Words::tr(
            "This puzzle has several solutions, but none has both this digit and your other ones.");
    return Words::tr("It breaks no rule yet, but the puzzle cannot be finished with it.");
}

Explanation explanationOfStruck(const Layout& layout, StruckSet set, Cell blank)
{
    const Cage& cage = *layout.cageOf(set.cell);
    const Frame what{.title = Words::tr("A missing set"),
                     .text = say(Words::tr("You struck one of the sets of %1 too soon."), cage),
                     .drawing = {.shaded = cage.cells},
                     .namesLines = true,
                     .namedLines = linesOf(cage.cells.first()),
                     .hasShortNames = true};
    Frame why = what;
    why.text = say(Words::tr("Nothing rules out the set %1 in %2, and without it your next steps "
                             "would go wrong. Bring it back."),
                   choiceOf(std::vector{set.digits}), cage);
    return {
        .stages = {
            firstStage(layout,
                       Words::tr("You struck a set that you still need. Check the cages in %1."),
                       blank),
            what, why}};
}

} // namespace

Explanation explanationOf(const WrongDigit& wrong)
{
    const Layout& layout = *wrong.layout;
    const auto [cell, digit] = wrong.entry;
    const QString verdict =
        say(layout, Words::tr("The %1 at %2 is wrong."), digit, Names::cell(cell));
    const Frame what{.title = Words::tr("A wrong digit"),
                     .text = Words::paragraph(
                         {verdict, wrong.others > 0 ? Words::tr("So are %n more of your digits.",
                                                                nullptr, wrong.others)
                                                    : QString()}),
                     .drawing = {.flagged = {cell}},
                     .namesLines = true,
                     .namedLines = linesOf(cell)};
    Frame why = what;
    why.text = Words::paragraph({verdict, whyWrong(layout, wrong), Words::tr("Erase it.")});
    if (wrong.clash) {
        why.drawing.shaded =
            wrong.clash->house ? layout.cellsOf(*wrong.clash->house) : layout.cageOf(cell)->cells;
        why.drawing.mark({wrong.clash->second}, digit, Role::Witness);
    } else if (wrong.breach) {
        why.drawing.shaded = wrong.breach->cells | layout.clue(wrong.breach->clue).area();
        why.drawing.clues = {wrong.breach->clue};
    } else if (wrong.missesSum) {
        why.drawing.shaded = layout.cageOf(cell)->cells;
    }
    return {
        .stages = {
            firstStage(layout, Words::tr("A digit is wrong. Check what you entered in %1."), cell),
            what, pointingAtRegions(why, layout)}};
}

Explanation explanationOf(const MissingCandidate& missing)
{
    const auto [cell, digit] = missing.candidate;
    if (missing.struckSet)
        return explanationOfStruck(*missing.layout, *missing.struckSet, cell);
    const Frame what{.title = Words::tr("A missing candidate"),
                     .text = say(Words::tr("A candidate was removed too soon from the cell at %1."),
                                 Names::cell(cell)),
                     .drawing = {.flagged = {cell}},
                     .namesLines = true,
                     .namedLines = linesOf(cell)};
    Frame why = what;
    why.text = say(*missing.layout,
                   Words::tr("Nothing rules out the %1 at %2, and without it your next steps would "
                             "go wrong. Put it back."),
                   digit, Names::cell(cell));
    why.drawing.mark({cell}, digit, Role::Premise);
    return {.stages = {
                firstStage(
                    *missing.layout,
                    Words::tr("A candidate that you still need is gone. Check your notes in %1."),
                    cell),
                what, why}};
}

Explanation explanationOf(NoStep reason)
{
    switch (reason) {
    case NoStep::Solved:
        return {
            {{Words::tr("Solved"), Words::tr("Every cell is filled, and every digit is right.")}}};
    case NoStep::SeveralSolutions:
        return {{{Words::tr("Several solutions"),
                  Words::tr("This puzzle can be finished in more than one way, and logic cannot "
                            "choose between them. Try a digit that fits, then ask again.")}}};
    case NoStep::NoSolution:
        return {
            {{Words::tr("No solution"), Words::tr("This puzzle cannot be completed. Check that it "
                                                  "was copied correctly.")}}};
    case NoStep::TooHardToCheck:
        return {{{Words::tr("Too hard to check"),
                  Words::tr("Ninefold gave up its search for the solution, so it cannot check "
                            "digits or give hints here. You can still play: any grid that follows "
                            "the rules wins.")}}};
    case NoStep::BeyondTechniques:
        return {{{Words::tr("No step found"),
                  Words::tr("Your digits are right so far, but none of the techniques that "
                            "Ninefold knows makes progress here.")}}};
    case NoStep::AsDrawn:
        return {{{Words::tr("No hint for these rules"),
                  Words::tr("This puzzle has rules that Ninefold could not work out from its words "
                            "and drawings, so it cannot reason here.")}}};
    case NoStep::InFog:
        return {{{Words::tr("No step in the light"),
                  Words::tr("Your digits are right so far. Hints use only the clues that are "
                            "wholly out of the fog, and those lead no further. Look at the ones "
                            "that are half hidden.")}}};
    }
    Q_UNREACHABLE();
}

} // namespace ninefold
