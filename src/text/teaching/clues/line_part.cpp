#include "text/teaching/clues/line_part.h"

#include "core/digit_sums.h"
#include "core/rules.h"
#include "logic/open_cage.h"
#include "text/teaching/cell_sum.h"
#include "text/teaching/clues/balance.h"
#include "text/teaching/clues/tellers.h"
#include "text/teaching/words.h"

#include <algorithm>

namespace ninefold {
namespace {

/// A cage without cells has one set, the empty one, if its sum is 0.
std::vector<DigitSet> workableSetsOf(const Cage& cage, const CandidateBoard& board)
{
    const std::optional<OpenCage> open = OpenCage::of(board, cage);
    return open ? open->workableSets() : std::vector<DigitSet>(cage.sum == 0 ? 1 : 0);
}

void keepToSets(CandidateTable& left, const Cage& cage, const std::vector<DigitSet>& sets,
                const CandidateBoard& board)
{
    const std::optional<OpenCage> open = OpenCage::of(board, cage);
    if (!open)
        return;
    const OpenCage narrowed = open->narrowedTo(sets);
    for (const Cell cell : cage.cells)
        left[cell] = narrowed.digitsAt(cell);
}

} // namespace

LinePart::LinePart(const ClueDraft& draft, Cells cells, const CandidateBoard& board, CellSet crusts)
    : m_cells(std::move(cells)), m_board(board), m_inside(setOf(m_cells) & board.blankCells()),
      m_outside((draft.cells & board.blankCells()) - m_inside - crusts),
      m_open(draft.layout.digits()),
      m_total(*draft.clue().value - sumOf(board.digits(), setOf(m_cells))),
      m_sets(workableSetsOf({m_inside, m_total}, board)), m_left(board.options())
{
    for (const Cell cell : draft.cells - m_inside - m_outside)
        m_open -= m_left[cell];
    const Cage outside{m_outside, sumOf(m_open) - m_total};
    const std::vector<DigitSet> rests = workableSetsOf(outside, board);
    std::ranges::copy_if(m_sets, std::back_inserter(m_jointSets),
                         [&](DigitSet set) { return std::ranges::count(rests, m_open - set) > 0; });
    keepToSets(m_left, {m_inside, m_total}, m_jointSets, board);
    keepToSets(m_left, outside, leftBy(m_jointSets), board);
}

std::vector<DigitSet> LinePart::leftBy(std::vector<DigitSet> sets) const
{
    for (DigitSet& set : sets)
        set = m_open - set;
    return sets;
}

bool LinePart::losesByOutside(const ClueDraft& draft) const
{
    CandidateTable bySum;
    keepToSets(bySum, {m_inside, m_total}, m_sets, m_board);
    return std::ranges::any_of(
        m_inside, [&](Cell cell) { return draft.reasons.untoldAt(cell).intersects(bySum[cell]); });
}

void LinePart::tell(ClueDraft& draft) const
{
    std::vector<int> numbers{*draft.clue().value};
    for (const Cell cell : setOf(m_cells) - m_inside)
        numbers.push_back(-m_left[cell].first().value());
    draft.display(setOf(m_cells));
    if (m_inside.isSingle()) {
        const DigitSet last = digitsFrom(m_total, m_total);
        CandidateTable kept = draft.options;
        for (const Cell cell : draft.cells)
            kept[cell] = m_inside.contains(cell) ? last : kept[cell] - last;
        draft.reasons.tellAllBut(
            say(Words::tr("That leaves %1, which must go at %2."), equationOf(numbers), m_inside),
            kept);
    } else if (!m_inside.empty()) {
        // The sum alone cannot account for what its cells lose because of the cells outside.
        if (losesByOutside(draft))
            tellOutside(draft);
        if (!losesByOutside(draft))
            tellRemainder(draft, {m_inside, m_total, equationOf(numbers)}, m_board);
    }
    tellOutside(draft);
}

void LinePart::tellOutside(ClueDraft& draft) const
{
    const QString line = Words::kindOf(draft.layout, draft.layout.houseAround(draft.cells));
    const DigitSet needed = draft.reasons.untoldIn(m_outside) - digitsOfAll(leftBy(m_sets));
    draft.reasons.tell(
        draft.say(Words::tr("The sum must include %1, so the rest of the %2 cannot."), needed,
                  line),
        m_outside, needed);
    if (draft.untoldCells().empty() || m_jointSets.empty() || m_outside.empty())
        return;
    const QString rests = choiceOf(leftBy(m_jointSets));
    if (rests.size() <= longestList)
        draft.reasons.tellAllBut(
            say(Words::tr(
                    "The cells %1 take the other digits of the %2. With their candidates, that "
                    "can only be %3."),
                m_outside, line, rests),
            m_left);
}

void LinePart::tellAll(ClueDraft& draft, const std::vector<LinePart>& parts)
{
    QStringList readings;
    CandidateTable kept;
    for (const LinePart& part : parts) {
        if (part.m_cells.empty())
            return;
        std::vector<DigitSet> sets = part.m_jointSets;
        if (sets.empty())
            continue;
        for (DigitSet& set : sets) {
            for (const Cell cell : setOf(part.m_cells) - part.m_inside)
                set |= part.m_left[cell];
        }
        readings << (part.m_cells.size() == 1
                         ? say(Words::tr("%1 at %2"), choiceOf(sets), part.m_cells.front())
                         : say(Words::tr("%1 from %2 to %3"), choiceOf(sets), part.m_cells.front(),
                               part.m_cells.back()));
        for (const Cell cell : draft.cells)
            kept[cell] |= part.m_left[cell];
    }
    //: Between two choices that are lists themselves.
    const QString list = readings.join(Words::tr("; or "));
    if (readings.empty() || Words::widthOf(list) > 3 * longestList || draft.untoldCells().empty())
        return;
    draft.display(draft.cells);
    draft.reasons.tellAllBut(
        say(Words::tr("With the candidates that are left, the sum can only be %1."), list), kept);
}

} // namespace ninefold
