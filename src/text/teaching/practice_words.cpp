#include "text/teaching/practice_words.h"

#include "text/teaching/explain.h"
#include "text/teaching/lessons.h"
#include "text/teaching/words.h"

namespace ninefold {
namespace {

CellSet cellsStuckIn(const DeadEnd& deadEnd, const Layout& layout)
{
    if (const auto* cage = std::get_if<Cage>(&deadEnd.unmet))
        return cage->cells;
    const auto& unmet = std::get<Requirement>(deadEnd.unmet);
    return unmet.house ? layout.cellsOf(*unmet.house) : CellSet{unmet.cell};
}

} // namespace

QString PracticeWords::task(Technique technique)
{
    return placesDigit(technique)
               ? tr("Find a digit that this technique places, and enter it. Hint shows where to "
                    "look.")
               : tr("Find a candidate that this technique rules out, and remove that note. Hint "
                    "shows where to look.");
}

Frame PracticeWords::frameOf(const Judgment& judgment, Technique technique, const Layout& layout)
{
    if (const auto* right = std::get_if<RightMove>(&judgment))
        return frameOf(*right);
    if (const auto* wrong = std::get_if<WrongMove>(&judgment))
        return frameOf(*wrong, layout);
    return frameOf(std::get<TrueMove>(judgment), technique, layout);
}

Frame PracticeWords::frameOf(const RightMove& move)
{
    const auto [cell, digit] = move.claim.candidate;
    Frame frame = explain(move.proof).stages.back();
    //: %1 is a technique, such as "X-Wing on 7".
    frame.title = tr("Right: %1").arg(frame.title);
    frame.text = Words::paragraph(
        {frame.text, move.goesFurther ? say(move.proof.board.layout(),
                                            tr("That leaves your %1 at %2."), digit, cell)
                                      : QString()});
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

Frame PracticeWords::frameOf(const WrongMove& move, const Layout& layout)
{
    const auto [cell, digit] = move.claim.candidate;
    const QString title = tr("Wrong");
    if (move.breach) {
        Frame frame = explain(*move.breach).stages.back();
        frame.title = title;
        return frame;
    }

    const QString fact = say(
        layout, move.claim.holds ? tr("The %1 cannot go at %2.") : tr("The %1 at %2 must stay."),
        digit, Names::cell(cell));
    Frame frame{.title = title, .drawing = {.flagged = {cell}}, .namesLines = true};
    if (move.deadEnd) {
        frame.text = Words::paragraph({fact, consequenceOf(*move.deadEnd, layout)});
        frame.drawing.outlines = {{cellsStuckIn(*move.deadEnd, layout)}};
        for (const Candidate forced : move.deadEnd->forced)
            frame.drawing.marks.push_back({forced, Role::SupposedRight});
    } else {
        frame.text = Words::paragraph(
            {fact,
             say(layout,
                 tr("No rule breaks right away, but the puzzle's only solution has %1 there."),
                 move.answer)});
    }
    return frame;
}

QString PracticeWords::consequenceOf(const DeadEnd& deadEnd, const Layout& layout)
{
    QString end;
    if (const auto* cage = std::get_if<Cage>(&deadEnd.unmet))
        end = say(tr("%1 misses its sum"), *cage);
    else if (const auto& unmet = std::get<Requirement>(deadEnd.unmet); unmet.house)
        end = say(layout, tr("%1 has no place left for %2"), *unmet.house, unmet.digit);
    else
        end = say(tr("the cell at %1 has no candidate left"), Names::cell(unmet.cell));
    if (deadEnd.forced.empty())
        return tr("After your move, %1.").arg(end);
    return tr("Your move forces the %n circled digit(s), and then %1.", nullptr,
              static_cast<int>(deadEnd.forced.size()))
        .arg(end);
}

QString PracticeWords::record(const Standing& standing)
{
    if (standing.tried == 0)
        return tr("Not practiced yet");
    return tr("Practiced %n time(s), %1 solved with no hint or mistake", nullptr, standing.tried)
        .arg(standing.solved);
}

QString PracticeWords::suggestion(const Standing& standing)
{
    return Words::paragraph({tr("Suggested next."), setbacks(standing)});
}

QString PracticeWords::setbacks(const Standing& standing)
{
    QStringList sentences;
    if (standing.pauses > 0)
        sentences << tr("It was the step to find during a long pause in %n game(s).", nullptr,
                        standing.pauses);
    if (standing.hints > 0)
        sentences << tr("You took a hint for it in %n game(s).", nullptr, standing.hints);
    if (standing.misses > 0)
        sentences << tr("It was still tricky in %n practice puzzle(s).", nullptr, standing.misses);
    return Words::paragraph(sentences);
}

} // namespace ninefold
