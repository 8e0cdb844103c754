// The least and the most that a cell of a thermometer can be.

#include "text/teaching/addends.h"
#include "text/teaching/clues/tellers.h"
#include "text/teaching/words.h"

#include <algorithm>

namespace ninefold {
namespace {

/// Why a cell is at least or at most some digit.
struct Bound {
    QString text;
    DigitSet beyond;
    /// Where it is counted from another cell, `text` is a clause for the %1 of these words.
    QString counting{};
};

/// The way from one end of a thermometer to a cell. From the tip the digits are ranked from the
/// highest down, so that ranks rise either way.
class Climb {
public:
    Climb(const ClueDraft& draft, Cells path, SumLimit limit)
        : m_draft(draft), m_path(std::move(path)), m_isLeast(limit == SumLimit::Least),
          m_last(m_path.size() - 1)
    {
    }

    /// Nothing if the cell loses no digit from this end.
    [[nodiscard]] std::optional<Bound> bound() const
    {
        const DigitSet lost = m_draft.reasons.untoldAt(m_path.back()) & below(ranksFrom(0).back());
        if (lost.empty())
            return std::nullopt;
        const int needed = rankOf(m_isLeast ? lost.last() : lost.first()) + 1;
        for (const std::optional<Bound>& plain :
             {byAnchor(needed, m_draft.board.digits().filledCells()), byCount(needed),
              byAnchor(needed, m_draft.board.blankCells())}) {
            if (plain)
                return plain;
        }
        std::size_t start = m_last - 1;
        while (ranksFrom(start).back() < needed)
            --start;
        return byLadder(start);
    }

private:
    /// Turns a value into its rank, and a rank back into its value.
    [[nodiscard]] int mirrored(int value) const
    {
        return m_isLeast ? value : m_draft.layout.side() + 1 - value;
    }
    [[nodiscard]] int rankOf(Digit digit) const { return mirrored(digit.value()); }
    [[nodiscard]] Digit digitOf(int rank) const { return Digit(mirrored(rank)); }
    [[nodiscard]] DigitSet below(int rank) const
    {
        return m_isLeast ? digitsFrom(1, rank - 1)
                         : digitsFrom(mirrored(rank) + 1, m_draft.layout.side());
    }
    [[nodiscard]] int lowestAt(std::size_t index, int least) const
    {
        const DigitSet digits = m_draft.options[m_path[index]] - below(least);
        return rankOf(m_isLeast ? digits.first() : digits.last());
    }

    /// On a slow thermometer, only cells that see each other must differ.
    [[nodiscard]] int riseAfter(std::size_t index) const
    {
        return m_draft.clue().kind == ClueKind::Thermometer
                       || m_draft.layout.peersOf(m_path[index]).contains(m_path[index + 1])
                   ? 1
                   : 0;
    }
    [[nodiscard]] int riseFrom(std::size_t index) const
    {
        return index == m_last ? 0 : riseAfter(index) + riseFrom(index + 1);
    }

    /// The lowest candidates that fit from there on, and then the limit of the last cell.
    [[nodiscard]] std::vector<int> ranksFrom(std::size_t start) const
    {
        std::vector<int> ranks;
        int least = 1;
        for (std::size_t index = start; index < m_last; ++index) {
            ranks.push_back(lowestAt(index, least));
            least = ranks.back() + riseAfter(index);
        }
        ranks.push_back(least);
        return ranks;
    }

    [[nodiscard]] QString nameOfTarget() const
    {
        const Cells& line = m_draft.clue().cells;
        if (!m_draft.found.hasPicture
            || (m_path.back() != line.front() && m_path.back() != line.back()))
            return Words::of(m_path.back());
        return m_path.back() == line.front() ? Words::tr("the bulb") : Words::tr("the tip");
    }

    [[nodiscard]] std::optional<Bound> byCount(int needed) const
    {
        const int count = static_cast<int>(m_last);
        if (riseFrom(0) < count || count + 1 < needed)
            return std::nullopt;
        QString sentence =
            m_isLeast ? Words::tr("%1 smaller digits come before %2, so it is at least %3.")
                      : Words::tr("%1 larger digits come after %2, so it is at most %3.");
        if (count == 1)
            sentence = m_isLeast
                           ? Words::tr("%1 smaller digit comes before %2, so it is at least %3.")
                           : Words::tr("%1 larger digit comes after %2, so it is at most %3.");
        return Bound{m_draft.say(sentence, Words::capitalized(Words::countOf(count)),
                                 nameOfTarget(), digitOf(count + 1)),
                     below(count + 1)};
    }

    [[nodiscard]] QString countingFrom(Cell anchor, Digit start) const
    {
        if (m_draft.isFilled(anchor))
            return m_draft.say(m_isLeast ? Words::tr("Counting up from the %2 at %1, %3.")
                                         : Words::tr("Counting down from the %2 at %1, %3."),
                               anchor, start, QString("%1"));
        return m_draft.say(
            m_isLeast
                ? Words::tr("The lowest that %1 can be is %2. Counting up from there, %3.")
                : Words::tr("The highest that %1 can be is %2. Counting down from there, %3."),
            anchor, start, QString("%1"));
    }

    /// From the nearest of the cells that is enough by itself.
    [[nodiscard]] std::optional<Bound> byAnchor(int needed, CellSet anchors) const
    {
        for (std::size_t index = m_last; index-- > 0;) {
            const Cell anchor = m_path[index];
            const int limit = lowestAt(index, 1) + riseFrom(index);
            if (!anchors.contains(anchor) || limit < needed)
                continue;
            return Bound{m_draft.say(m_isLeast ? Words::tr("%1 is at least %2")
                                               : Words::tr("%1 is at most %2"),
                                     nameOfTarget(), digitOf(limit)),
                         below(limit), countingFrom(anchor, digitOf(lowestAt(index, 1)))};
        }
        return std::nullopt;
    }

    [[nodiscard]] Bound byLadder(std::size_t start) const
    {
        const std::vector<int> ranks = ranksFrom(start);
        QStringList rungs;
        for (std::size_t index = start; index < m_last; ++index)
            rungs << m_draft.say(Words::tr("%1 at %2"), digitOf(ranks[index - start]),
                                 m_path[index]);
        return {m_draft.say(
                    m_isLeast
                        ? Words::tr(
                              "The lowest digits that fit before %2 are %1, so it is at least %3.")
                        : Words::tr(
                              "The highest digits that fit after %2 are %1, so it is at most %3."),
                    Words::allOf(rungs), nameOfTarget(), digitOf(ranks.back())),
                below(ranks.back())};
    }

    const ClueDraft& m_draft;
    Cells m_path;
    bool m_isLeast;
    std::size_t m_last;
};

/// The line starts at the end that sets the limit. Cells that are counted from the same one share a
/// sentence.
void tellFromEnd(ClueDraft& draft, const Cells& line, SumLimit limit)
{
    std::vector<std::pair<Cell, Bound>> bounds;
    for (auto cell = line.begin() + 1; cell != line.end(); ++cell) {
        if (const auto bound = Climb(draft, {line.begin(), cell + 1}, limit).bound())
            bounds.emplace_back(*cell, *bound);
    }
    for (const auto& [cell, bound] : bounds) {
        if (bound.counting.isEmpty()) {
            draft.reasons.tell(bound.text, {cell}, bound.beyond);
            continue;
        }
        QStringList clauses;
        CandidateTable kept = draft.options;
        for (const auto& [other, alike] : bounds) {
            if (alike.counting == bound.counting) {
                clauses << alike.text;
                kept[other] -= alike.beyond;
            }
        }
        draft.reasons.tellAllBut(bound.counting.arg(Words::allOf(clauses)), kept);
    }
}

} // namespace

void tellThermometer(ClueDraft& draft)
{
    draft.ask(Words::tr("How low and how high can its digits be?"));
    if (draft.clue().kind != ClueKind::Thermometer)
        draft.addToPattern(Words::tr("Between two cells that see each other, they must rise."));
    const Cells& line = draft.clue().cells;
    tellFromEnd(draft, line, SumLimit::Least);
    tellFromEnd(draft, {line.rbegin(), line.rend()}, SumLimit::Most);
}

} // namespace ninefold
