#include "text/teaching/last_digit.h"

#include "logic/clues/views.h"
#include "text/teaching/sight.h"
#include "text/teaching/words.h"

#include <algorithm>
#include <iterator>

namespace ninefold {
namespace {

/// As wide as "Put 9 in row 9, column 9."
constexpr qsizetype roomForPlacement = 28;

/// The digits that the step's reasons leave to the cell, whether or not they are candidates.
DigitSet leftByReasons(Candidate placed, const CluePattern& pattern, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const Step& step = found.step;
    const DigitSet lost = found.eliminatedDigits();
    const DigitSet unnamed = layout.digits() - lost;
    const Constraint& first = layout.constraint(pattern.constraints.front());
    const ClueKind kind = layout.clue(first.clue).kind;
    CandidateTable left = found.board.options();
    left[placed.cell] = layout.digits();
    // These go through the candidates one by one, and say nothing of other digits.
    if (kind == ClueKind::XSum || kind == ClueKind::Skyscraper
        || step.technique == Technique::TwoNeighbors
        || !narrowAs(step.technique, pattern.constraints, layout, left))
        return unnamed;

    DigitSet digits = left[placed.cell];
    // A pair that leaves many digits is told by those that it rules out.
    if (std::holds_alternative<Pairing>(first.form) && step.technique != Technique::Thermometer
        && 2 * digits.size() > layout.side())
        return unnamed;
    const bool isByLimits = step.technique == Technique::Thermometer
                            || (std::holds_alternative<Sum>(first.form)
                                && (setOf(first.cells) & found.board.blankCells()).size() > 1);
    // A limit is told only where it removes a candidate.
    if (isByLimits && lost.first() > placed.digit)
        digits |= digitsFrom(1, placed.digit.value());
    if (isByLimits && lost.last() < placed.digit)
        digits |= digitsFrom(placed.digit.value(), layout.side());
    return digits - lost;
}

/// Why the cell cannot take the other digits that the clue would allow there.
Lack lackOfOthers(const QString& reason, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const Candidate placed = found.step.placements.front();
    const auto* pattern = std::get_if<CluePattern>(&found.step.pattern);
    // The harder techniques start from the candidates.
    if (!pattern)
        return {say(layout, Words::tr("That leaves only the %1."), placed.digit), {}};

    const Grid& grid = found.board.digits();
    const DigitSet others = leftByReasons(placed, *pattern, found).without(placed.digit);
    const DigitSet earlier = others & legalDigits(grid, placed.cell);
    auto [clauses, witnesses] = lackOf(placed.cell, others - earlier, grid);
    const bool isCellInMind = found.step.technique == Technique::Thermometer
                              || reason.endsWith(Words::of(placed.cell) + u'.');
    QStringList sentences;
    if (!clauses.isEmpty() && isCellInMind)
        //: %1 is "Its row already has 5" or the like.
        sentences << say(Words::tr("%1.", "a clause as a sentence"), Words::capitalized(clauses));
    else if (!clauses.isEmpty())
        //: %1 is a cell, and %2 is "its row already has 5" or the like.
        sentences << say(Words::tr("As for %1, %2."), placed.cell, clauses);
    if (!earlier.empty())
        sentences << say(layout, Words::tr("Earlier steps or notes have ruled out %1."), earlier);
    return {Words::paragraph(sentences), std::move(witnesses)};
}

} // namespace

Argument withLastDigit(Argument argument, const FoundStep& found)
{
    const Lack lack = lackOfOthers(argument.reason, found);
    const QString reason = Words::paragraph({argument.reason, lack.clauses});
    const QString& start = argument.recap.isEmpty() ? argument.pattern : argument.recap;
    // On a full card, the candidates that are drawn must speak for themselves.
    if (found.hasPicture && Words::widthOf(start + reason) + roomForPlacement > roomOnTallCard)
        return argument;
    argument.reason = reason;
    std::ranges::copy(lack.witnesses, std::back_inserter(argument.marksOfReason));
    return argument;
}

QString questionAfter(const Argument& argument, const FoundStep& found)
{
    const bool isMarked = found.hasPicture && argument.drawing.asked.isSingle();
    if (found.step.placements.empty())
        return isMarked ? Words::tr("What does that rule out at the question mark?")
                        : Words::tr("Which candidates does that rule out?");
    return isMarked ? Words::tr("Which digit does that leave at the question mark?")
                    : say(Words::tr("Which digit does that leave for %1?"),
                          found.step.placements.front().cell);
}

} // namespace ninefold
