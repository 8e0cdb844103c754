#include "text/teaching/practice_words.h"

#include "text/clue_names.h"
#include "text/teaching/explain.h"
#include "text/teaching/lessons.h"
#include "text/teaching/words.h"

#include <algorithm>

namespace ninefold {
namespace {

bool isPartOf(const Drawing& pattern, Candidate candidate)
{
    return std::ranges::any_of(pattern.marks, [candidate](const Mark& mark) {
        return mark.candidate == candidate
               && (mark.role == Role::Premise || mark.role == Role::Contrast);
    });
}

Frame patternOf(const NextStep& next)
{
    return explain(next).stages.at(1);
}

/// The digits that a pattern keeps in its own cells, or else the one that it is after. None where
/// that would be the answer itself.
DigitSet digitsToWatch(const NextStep& next)
{
    using enum Technique;
    constexpr TechniqueSet keepers{CageCombinations, HiddenPair, HiddenTriple, HiddenQuad};
    const Technique technique = next.step.technique;
    if (placesDigit(technique) && technique != HiddenSingle)
        return {};
    const Digit wanted = PracticeWords::targetOf(next).digit;
    DigitSet kept;
    for (const Frame pattern = patternOf(next); const Mark& mark : pattern.drawing.marks) {
        if (mark.role == Role::Premise)
            kept.insert(mark.candidate.digit);
    }
    return keepers.contains(technique) && !kept.empty() && !kept.contains(wanted)
               ? kept
               : DigitSet{wanted};
}

/// Among notes, the others are made quiet. Without notes, the digit is ringed wherever it stands.
void pointOut(DigitSet digits, const NextStep& next, Frame& frame)
{
    if (placesDigit(next.step.technique)) {
        frame.drawing.mark(next.board.digits().cellsWith(digits.first()), digits.first(),
                           Role::Witness);
    } else {
        frame.candidates = next.board;
        frame.drawing.show(next.board.blankCells(), digits);
    }
}

} // namespace

Candidate PracticeWords::targetOf(const NextStep& next)
{
    if (placesDigit(next.step.technique))
        return next.step.placements.at(0);
    // A note that is ringed as part of the pattern is the last that a learner expects to go.
    const Grounds grounds = groundsOf(next);
    return std::ranges::min(grounds.ruledOut, {}, [&grounds](Candidate note) {
        return isPartOf(grounds.frame.drawing, note);
    });
}

Cell PracticeWords::startOf(const NextStep& next, Guidance guidance)
{
    if (guidance == Guidance::Drawn)
        return targetOf(next).cell;
    CellSet aside = next.board.blankCells();
    const auto avoid = [&aside](CellSet cells) {
        if (!cells.containsAll(aside))
            aside -= cells;
    };
    const std::vector<Frame> stages = explain(next).stages;
    // There a digit that is typed too soon cannot land in another cell than the one that was meant.
    if (const CellSet givens = stages.front().drawing.shaded & next.board.givenCells();
        guidance <= Guidance::Place && !givens.empty())
        return givens.first();
    for (const Mark& mark : stages.back().drawing.marks)
        avoid({mark.candidate.cell});
    avoid(stages.front().drawing.shaded);
    return aside.first();
}

Frame PracticeWords::taskOf(const NextStep& next, Guidance guidance, bool isInNoteMode)
{
    const Technique technique = next.step.technique;
    Frame frame;
    if (guidance == Guidance::Drawn) {
        frame = drawnTaskOf(next);
    } else if (guidance == Guidance::None) {
        frame.text = searchFor(technique);
    } else if (guidance == Guidance::Reminder) {
        frame.text =
            Words::paragraph({Lessons::of(technique).spotting, clueTo(next, digitsToWatch(next))});
    } else {
        const Frame where = explain(next).stages.front();
        const DigitSet digits =
            guidance == Guidance::PlaceAndDigit ? digitsToWatch(next) : DigitSet();
        const QString search = searchFor(technique);
        const QString clue = clueTo(next, digits);
        frame.drawing.shaded = where.drawing.shaded;
        frame.drawing.clues = where.drawing.clues;
        if (!digits.empty())
            pointOut(digits, next, frame);
        frame.text = Words::paragraph({search, tr("Look at the shaded cells."), clue});
        frame.spoken =
            Words::paragraph({search, where.spoken.isEmpty() ? where.text : where.spoken, clue});
    }

    QStringList request;
    const QString cell = guidance == Guidance::Drawn ? Names::cell(targetOf(next).cell) : QString();
    if (!placesDigit(technique)) {
        request = {cell.isEmpty() ? tr("Find a note that this rules out, and select its cell.")
                                  : tr("That rules out a note at %1.").arg(cell),
                   isInNoteMode ? tr("To remove it, type its digit or use the pad.")
                                : tr("To remove it, type its digit with Shift, or choose Note and "
                                     "use the pad.")};
    } else if (!cell.isEmpty()) {
        request = {tr("Enter the digit at %1.").arg(cell)};
    } else if (guidance == Guidance::Reminder) {
        request = {searchFor(technique)};
    }
    frame.title = TechniqueNames::of(technique);
    for (QString* words : {&frame.text, &frame.spoken}) {
        if (!words->isEmpty() && !request.isEmpty())
            *words += '\n' + Words::paragraph(request);
    }
    return frame;
}

/// The reason for a digit would name it, but a note cannot be chosen without the reason.
Frame PracticeWords::drawnTaskOf(const NextStep& next)
{
    if (placesDigit(next.step.technique))
        return patternOf(next);
    Frame frame = groundsOf(next).frame;
    const Cell cell = targetOf(next).cell;
    frame.drawing.show({cell}, next.board.candidates(cell));
    frame.drawing.asked = {};
    frame.namedLines |= HouseSet{House::rowOf(cell), House::columnOf(cell)};
    return frame;
}

QString PracticeWords::searchFor(Technique technique)
{
    switch (technique) {
    case Technique::FullHouse:
        return tr("Find the last empty cell of a row, column or box, and enter its digit.");
    case Technique::HiddenSingle:
        return tr("Find a digit that has only one place left in a row, column or box, and enter "
                  "it there.");
    case Technique::NakedSingle:
        return tr("Find a cell that has only one digit left, and enter that digit.");
    case Technique::ClueSingle:
        return tr("Find a cell on a clue that has only one digit left, and enter that digit.");
    case Technique::CageLastCell:
        return tr("Find a cage with one empty cell, and enter the digit that makes its sum.");
    case Technique::InnieOutie:
        return tr("Find a cell that is left over from a sum of 45, and enter its digit.");
    default: {
        const QString summary = Lessons::summaryOf(technique);
        //: %1 is a technique, and %2 its summary.
        return tr("Use %1: %2.")
            .arg(TechniqueNames::of(technique), summary.first(1).toLower() + summary.sliced(1));
    }
    }
}

/// It says whether the digits are to be entered, kept or removed.
QString PracticeWords::clueTo(const NextStep& next, DigitSet watched)
{
    if (watched.empty())
        return {};
    const Layout& layout = next.board.layout();
    if (placesDigit(next.step.technique))
        return say(layout, tr("The digit to enter is %1."), watched);
    return say(layout,
               watched.contains(targetOf(next).digit)
                   ? tr("The digit to rule out is %1.")
                   : tr("The pattern keeps %1, and rules out other digits."),
               watched);
}

Frame PracticeWords::frameOf(const Judgment& judgment, const NextStep& task)
{
    if (const auto* right = std::get_if<RightMove>(&judgment))
        return frameOf(*right);
    const Layout& layout = task.board.layout();
    const Claim claim = std::visit([](const auto& move) { return move.claim; }, judgment);
    // Whether the solution happens to agree is beside the point here.
    if (Frame pattern = patternOf(task);
        !claim.holds && isPartOf(pattern.drawing, claim.candidate)) {
        pattern.title = tr("That is part of the pattern");
        pattern.text = say(layout,
                           tr("The %1 at %2 is one of the candidates that make the pattern, so it "
                              "stays. %3 uses them to rule out others."),
                           claim.candidate.digit, Names::cell(claim.candidate.cell),
                           TechniqueNames::of(task.step.technique));
        pattern.spoken.clear();
        pattern.hasShortNames = false;
        pattern.namedLines = {House::rowOf(claim.candidate.cell),
                              House::columnOf(claim.candidate.cell)};
        return pattern;
    }
    if (const auto* wrong = std::get_if<WrongMove>(&judgment))
        return frameOf(*wrong, task.step.technique, layout);
    return frameOf(std::get<TrueMove>(judgment), task.step.technique, layout);
}

Frame PracticeWords::frameOf(const RightMove& move)
{
    Frame frame = proofOf(move.proof);
    //: %1 is a technique, such as "X-Wing on 7".
    frame.title = tr("Right: %1").arg(frame.title);
    if (move.goesFurther) {
        const auto [cell, digit] = move.claim.candidate;
        const QString rest = say(move.proof.board.layout(), tr("That leaves your %1 at %2."), digit,
                                 Names::cell(cell));
        frame.text = Words::paragraph({frame.text, rest});
        frame.spoken = Words::paragraph({frame.spoken, rest});
    }
    return frame;
}

Frame PracticeWords::frameOf(const TrueMove& move, Technique technique, const Layout& layout)
{
    const auto [cell, digit] = move.claim.candidate;
    const QString fact = say(layout,
                             move.claim.holds ? tr("The %1 does belong at %2.")
                                              : tr("The %1 does not belong at %2."),
                             digit, Names::cell(cell));
    const QString name = TechniqueNames::of(technique);
    return {.title = tr("True, but not by this technique"),
            .text = Words::paragraph(
                {fact, move.provenBy ? say(tr("But that follows from %1, not from %2."),
                                           TechniqueNames::of(*move.provenBy), name)
                                     : say(tr("But %1 does not show that here."), name)}),
            .drawing = {.shaded = {cell}},
            .namesLines = true};
}

Frame PracticeWords::frameOf(const WrongMove& move, Technique technique, const Layout& layout)
{
    const auto [cell, digit] = move.claim.candidate;
    const QString fact = say(
        layout, move.claim.holds ? tr("The %1 cannot go at %2.") : tr("The %1 at %2 must stay."),
        digit, Names::cell(cell));
    Frame frame{.title = tr("Wrong"),
                .text = Words::paragraph({fact, reasonAgainst(move, technique, layout)}),
                .drawing = {.flagged = {cell}},
                .namesLines = true};
    if (move.breach)
        frame.drawing = explain(*move.breach).stages.back().drawing;
    return frame;
}

/// It keeps to the technique. Where the move leads in the end is beyond one who is learning it.
QString PracticeWords::reasonAgainst(const WrongMove& move, Technique technique,
                                     const Layout& layout)
{
    const QString name = TechniqueNames::of(technique);
    const Digit digit = move.claim.candidate.digit;
    if (move.breach && move.breach->clash)
        return say(layout, tr("It would clash with the %1 at %2."), digit,
                   Names::cell(move.breach->clash->second));
    if (move.breach && move.breach->breach)
        return tr("It would break this rule: %1")
            .arg(ClueNames::ruleOf(layout, layout.clue(move.breach->breach->clue)));
    if (move.breach)
        return tr("With it, the cage could not make its sum.");
    if (!move.claim.holds) {
        return move.isRightCell
                   ? tr("You have the right cell, but %1 rules out another of its notes.").arg(name)
                   : tr("%1 rules out nothing in that cell.").arg(name);
    }
    if (!placesDigit(technique))
        return tr("%1 only removes candidates, so there is no digit to enter yet.").arg(name);
    if (move.isRightCell)
        return tr("You have the right cell, but %1 gives it another digit.").arg(name);
    if (!move.candidates.contains(digit))
        return tr("An earlier step has ruled it out there.");
    if (technique == Technique::HiddenSingle)
        return say(layout,
                   tr("It has other places in that row, that column and that box too, so "
                      "nothing forces the %1 there."),
                   digit);
    return tr("That cell could be %1, and %2 does not tell which.")
        .arg(Words::anyOf(layout, move.candidates), name);
}

} // namespace ninefold
