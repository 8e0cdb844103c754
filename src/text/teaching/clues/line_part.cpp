#include "text/teaching/clues/line_part.h"

#include "core/rules.h"
#include "logic/open_cage.h"
#include "text/teaching/cell_sum.h"
#include "text/teaching/clues/tellers.h"

namespace ninefold {

LinePart::LinePart(const ClueDraft& draft, Cells cells, const CandidateBoard& board)
    : m_cells(std::move(cells)), m_board(board), m_blanks(setOf(m_cells) & board.blankCells()),
      m_total(*draft.clue().value - sumOf(board.digits(), setOf(m_cells))), m_left(board.options())
{
    const Cage cage{m_blanks, m_total};
    const std::optional<OpenCage> open = OpenCage::of(board, cage);
    if (!open) {
        m_sets.resize(m_total == 0 ? 1 : 0);
        return;
    }
    m_sets = open->workableSets();
    m_needed = draft.layout.digits();
    for (const DigitSet set : m_sets)
        m_needed &= set;
    const OpenCage narrowed = open->narrowed();
    for (const Cell cell : draft.cells & board.blankCells())
        m_left[cell] &= m_blanks.contains(cell) ? narrowed.digitsAt(cell) : m_left[cell] - m_needed;
}

void LinePart::tell(ClueDraft& draft) const
{
    QStringList terms{Words::of(*draft.clue().value)};
    for (const Cell cell : m_cells) {
        if (!m_blanks.contains(cell))
            terms << Words::of(m_board.digits().digitAt(cell).value());
    }
    const QString equation = Words::equation(terms.join(" − "), m_total);
    draft.display(setOf(m_cells));
    if (m_blanks.isSingle()) {
        draft.reasons.tellAllBut(say(Words::tr("That leaves %1 for %2 alone."), equation, m_blanks),
                                 m_left);
    } else if (!m_blanks.empty()) {
        tellRemainder(draft, {m_blanks, m_total, equation}, m_board);
        const CellSet outside = draft.cells - m_blanks;
        const DigitSet taken = m_needed & draft.reasons.untoldIn(outside);
        draft.reasons.tell(
            draft.say(Words::tr("They cannot do without %1, which the rest of the %2 loses."),
                      taken, Words::kindOf(draft.layout, draft.layout.houseAround(draft.cells))),
            outside, taken);
    }
}

void LinePart::tellAll(ClueDraft& draft, const std::vector<LinePart>& parts)
{
    QStringList readings;
    CandidateTable kept = draft.options;
    for (const Cell cell : draft.cells)
        kept[cell] = {};
    for (const LinePart& part : parts) {
        if (part.m_cells.empty())
            return;
        DigitSet held;
        for (const Cell cell : setOf(part.m_cells) - part.m_blanks)
            held |= part.m_left[cell];
        std::vector<DigitSet> sets = part.m_sets;
        for (DigitSet& set : sets)
            set |= held;
        readings << (part.m_cells.size() == 1
                         ? say(Words::tr("%1 at %2"), choiceOf(sets), part.m_cells.front())
                         : say(Words::tr("%1 from %2 to %3"), choiceOf(sets), part.m_cells.front(),
                               part.m_cells.back()));
        for (const Cell cell : draft.cells)
            kept[cell] |= part.m_left[cell];
    }
    //: Between two choices that are lists themselves.
    const QString list = readings.join(Words::tr("; or "));
    if (parts.empty() || list.size() > 2 * longestList || draft.untoldCells().empty())
        return;
    draft.display(draft.cells);
    draft.reasons.tellAllBut(
        say(Words::tr("With the candidates that are left, the sum can only be %1."), list), kept);
}

} // namespace ninefold
