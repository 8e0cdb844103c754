#include "text/teaching/practice_words.h"

#include "text/teaching/explain.h"
#include "text/teaching/lessons.h"
#include "text/teaching/words.h"

namespace ninefold {
namespace {

/// Those that the pattern is made of. None where they are many, or would be the answer itself.
DigitSet digitsToWatch(const Step& step, const Drawing& pattern)
{
    if (step.technique == Technique::HiddenSingle)
        return {step.placements.front().digit};
    DigitSet digits;
    for (const Mark& mark : pattern.marks) {
        if (mark.role == Role::Premise)
            digits.insert(mark.candidate.digit);
    }
    return placesDigit(step.technique) || digits.size() > 3 ? DigitSet() : digits;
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

Frame PracticeWords::taskOf(const NextStep& next, Guidance guidance, bool isInNoteMode)
{
    const Technique technique = next.step.technique;
    const Layout& layout = next.board.layout();
    const std::vector<Frame> stages = explain(next).stages;
    const DigitSet digits = digitsToWatch(next.step, stages.at(1).drawing);
    const QString watch = digits.empty() ? QString() : say(layout, tr("Watch the %1."), digits);
    //: Makes a sentence of the summary of a technique.
    const QString summary = tr("%1.").arg(Lessons::summaryOf(technique));

    Frame frame{.text = summary};
    if (guidance == Guidance::Drawn) {
        frame = stages.at(1);
    } else if (guidance == Guidance::Reminder) {
        frame.text = Words::paragraph({Lessons::of(technique).spotting, watch});
    } else if (guidance != Guidance::None) {
        const Frame& where = stages.front();
        const QString more = guidance == Guidance::PlaceAndDigit ? watch : QString();
        frame.drawing.shaded = where.drawing.shaded;
        if (!more.isEmpty())
            pointOut(digits, next, frame);
        frame.text = Words::paragraph({summary, tr("Look at the shaded cells."), more});
        frame.spoken =
            Words::paragraph({summary, where.spoken.isEmpty() ? where.text : where.spoken, more});
    }
    const QString request = '\n' + requestFor(next.step, guidance, isInNoteMode);
    frame.title = TechniqueNames::of(technique);
    frame.text += request;
    if (!frame.spoken.isEmpty())
        frame.spoken += request;
    return frame;
}

QString PracticeWords::requestFor(const Step& step, Guidance guidance, bool isInNoteMode)
{
    const bool namesCell = guidance == Guidance::Drawn;
    const QString cell = Names::cell(firstResultOf(step).cell);
    if (placesDigit(step.technique))
        return namesCell ? tr("Enter the digit at %1.").arg(cell)
                         : tr("Find one, and enter the digit.");
    return Words::paragraph(
        {namesCell ? tr("That rules out a note at %1.").arg(cell)
                   : tr("Select a cell where this rules out a note."),
         isInNoteMode ? tr("To remove it, type its digit or use the pad.")
                      : tr("To remove it, type its digit with Shift, or choose Note and use the "
                           "pad.")});
}

Frame PracticeWords::frameOf(const Judgment& judgment, Technique technique, const Layout& layout)
{
    if (const auto* right = std::get_if<RightMove>(&judgment))
        return frameOf(*right);
    if (const auto* wrong = std::get_if<WrongMove>(&judgment))
        return frameOf(*wrong, technique, layout);
    return frameOf(std::get<TrueMove>(judgment), technique, layout);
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
    if (move.breach) {
        Frame frame = explain(*move.breach).stages.back();
        frame.title = tr("Wrong");
        return frame;
    }
    const QString fact = say(
        layout, move.claim.holds ? tr("The %1 cannot go at %2.") : tr("The %1 at %2 must stay."),
        digit, Names::cell(cell));
    return {.title = tr("Wrong"),
            .text = Words::paragraph({fact, reasonAgainst(move, technique, layout)}),
            .drawing = {.flagged = {cell}},
            .namesLines = true};
}

/// It keeps to the technique. Where the move leads in the end is beyond one who is learning it.
QString PracticeWords::reasonAgainst(const WrongMove& move, Technique technique,
                                     const Layout& layout)
{
    const QString name = TechniqueNames::of(technique);
    const Digit digit = move.claim.candidate.digit;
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
