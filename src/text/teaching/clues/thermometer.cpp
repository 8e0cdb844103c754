// The least and the most that a cell of a thermometer can be.

#include "text/teaching/addends.h"
#include "text/teaching/clues/tellers.h"

#include <algorithm>

namespace ninefold {
namespace {

/// The way from one end of a thermometer to a cell. From the tip the digits are ranked from the
/// highest down, so that ranks rise either way.
class Climb {
public:
    Climb(ClueDraft& draft, Cells path, SumLimit limit)
        : m_draft(draft), m_path(std::move(path)), m_isLeast(limit == SumLimit::Least),
          m_last(m_path.size() - 1)
    {
    }

    void tell()
    {
        const DigitSet lost = m_draft.reasons.untoldAt(m_path.back()) & below(ranksFrom(0).back());
        if (lost.empty() || m_last == 0)
            return;
        const int needed = rankOf(m_isLeast ? lost.last() : lost.first()) + 1;
        if (tellFromAnchor(needed, m_draft.board.digits().filledCells()) || tellByCount(needed)
            || tellFromAnchor(needed, m_draft.board.blankCells()))
            return;
        std::size_t start = m_last - 1;
        while (ranksFrom(start).back() < needed)
            --start;
        tellByLadder(start);
    }

private:
    /// It is its own inverse.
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

    void conclude(const QString& text, int limit)
    {
        m_draft.reasons.tell(text, {m_path.back()}, below(limit));
    }

    bool tellByCount(int needed)
    {
        const int count = static_cast<int>(m_last);
        if (riseFrom(0) < count || count + 1 < needed)
            return false;
        QString sentence =
            m_isLeast ? Words::tr("%1 smaller digits come before %2, so it is at least %3.")
                      : Words::tr("%1 larger digits come after %2, so it is at most %3.");
        if (count == 1)
            sentence = m_isLeast
                           ? Words::tr("%1 smaller digit comes before %2, so it is at least %3.")
                           : Words::tr("%1 larger digit comes after %2, so it is at most %3.");
        conclude(m_draft.say(sentence, Words::capitalized(Words::countOf(count)), nameOfTarget(),
                             digitOf(count + 1)),
                 count + 1);
        return true;
    }

    /// From the nearest of the cells that is enough by itself.
    bool tellFromAnchor(int needed, CellSet anchors)
    {
        for (std::size_t index = m_last; index-- > 0;) {
            const Cell anchor = m_path[index];
            const int limit = lowestAt(index, 1) + riseFrom(index);
            if (!anchors.contains(anchor) || limit < needed)
                continue;
            QString start = m_isLeast ? Words::tr("The cell %1 is at least %2.")
                                      : Words::tr("The cell %1 is at most %2.");
            if (m_draft.isFilled(anchor))
                start = Words::tr("The thermometer has the %2 at %1.");
            const int steps = static_cast<int>(m_last - index);
            const QString distance =
                steps == 1 ? Words::tr("One step")
                           : say(Words::tr("%1 steps"), Words::capitalized(Words::countOf(steps)));
            conclude(Words::paragraph(
                         {m_draft.say(start, anchor, digitOf(lowestAt(index, 1))),
                          m_draft.say(m_isLeast ? Words::tr("%1 higher up, %2 is at least %3.")
                                                : Words::tr("%1 lower down, %2 is at most %3."),
                                      distance, nameOfTarget(), digitOf(limit))}),
                     limit);
            return true;
        }
        return false;
    }

    void tellByLadder(std::size_t start)
    {
        const std::vector<int> ranks = ranksFrom(start);
        QStringList digits;
        for (std::size_t index = start; index < m_last; ++index) {
            digits << Words::on(m_draft.layout, digitOf(ranks[index - start]));
            m_draft.display({m_path[index]});
        }
        conclude(m_draft.say(m_isLeast ? Words::tr("From %1 up, the lowest digits that fit are %2. "
                                                   "So %3 is at least %4.")
                                       : Words::tr("From %1 down, the highest digits that fit are "
                                                   "%2. So %3 is at most %4."),
                             m_path[start], Words::allOf(digits), nameOfTarget(),
                             digitOf(ranks.back())),
                 ranks.back());
    }

    ClueDraft& m_draft;
    Cells m_path;
    bool m_isLeast;
    std::size_t m_last;
};

} // namespace

void tellThermometer(ClueDraft& draft)
{
    draft.ask(Words::tr("How low and how high can its digits be?"));
    if (draft.clue().kind != ClueKind::Thermometer)
        draft.addToPattern(Words::tr("Between two cells that see each other, they must rise."));
    const Cells& line = draft.clue().cells;
    for (auto cell = line.begin(); cell != line.end(); ++cell) {
        Climb(draft, {line.begin(), cell + 1}, SumLimit::Least).tell();
        Climb(draft, {line.rbegin(), std::make_reverse_iterator(cell)}, SumLimit::Most).tell();
    }
}

} // namespace ninefold
