// The last resort: the ways that there are, or what goes wrong with a candidate.

#include "text/teaching/clues/tellers.h"
#include "text/teaching/clues/ways.h"

#include <algorithm>

namespace ninefold {
namespace {

constexpr std::size_t mostWaysCounted = 240;
/// A longer trail of digits is no help.
constexpr qsizetype mostDigitsFollowed = 5;
constexpr int mostCases = 3;

/// Follows what one candidate forces in the cells of some constraints.
class Trial {
public:
    Trial(const ClueDraft& draft, std::span<const Constraint> constraints)
        : m_draft(&draft), m_constraints(constraints), m_left(draft.options)
    {
        for (const Constraint& constraint : constraints)
            m_open |= setOf(constraint.cells) & draft.board.blankCells();
    }

    void suppose(Candidate candidate)
    {
        m_forced.clear();
        settle(candidate);
        while (m_deadEnd.isEmpty()) {
            const auto single =
                std::ranges::find_if(m_open, [this](Cell cell) { return m_left[cell].isSingle(); });
            if (single == m_open.end())
                return;
            const Candidate forced{*single, m_left[*single].first()};
            m_forced << m_draft->say(Words::tr("%1 at %2"), forced.digit, forced.cell);
            settle(forced);
        }
    }

    [[nodiscard]] bool hasFailed() const { return !m_deadEnd.isEmpty(); }
    [[nodiscard]] bool isShort() const { return m_forced.size() <= mostDigitsFollowed; }
    [[nodiscard]] DigitSet leftAt(Cell cell) const { return m_left[cell]; }
    [[nodiscard]] CellSet openCells() const { return m_open; }

    /// "force 5 at r1c2, and leave no digit for r1c3", where `end` takes the place of a dead end.
    [[nodiscard]] QString course(const QString& end = {}) const
    {
        const QString left = hasFailed() ? m_deadEnd : end;
        return m_forced.empty()
                   ? say(Words::tr("leave %1"), left)
                   : say(Words::tr("force %1, and leave %2"), Words::allOf(m_forced), left);
    }

private:
    void settle(Candidate candidate)
    {
        m_left[candidate.cell] = {candidate.digit};
        m_open.erase(candidate.cell);
        const CandidateTable before = m_left;
        if (!narrow(candidate.cell))
            return;
        for (const Cell peer : m_draft->layout.peersOf(candidate.cell) & m_open) {
            m_left[peer].erase(candidate.digit);
            if (!m_left[peer].empty())
                continue;
            m_deadEnd = before[peer].isSingle() ? say(Words::tr("no digit for %1"), peer)
                                                : m_draft->say(Words::tr("only a second %1 for %2"),
                                                               candidate.digit, peer);
            return;
        }
        narrow(candidate.cell);
    }

    /// Starts with the constraints of the cell. False at a dead end.
    bool narrow(Cell start)
    {
        CellSet changed{start};
        while (!changed.empty()) {
            const CandidateTable before = m_left;
            for (const Constraint& constraint : m_constraints) {
                if (!constraint.narrow(m_left)) {
                    m_deadEnd = lackIn(constraint);
                    return false;
                }
            }
            changed = {};
            for (const Cell cell : m_open)
                changed.assign(cell, m_left[cell] != before[cell]);
        }
        return true;
    }

    [[nodiscard]] QString lackIn(const Constraint& constraint) const
    {
        if (m_draft->found.step.technique == Technique::ClueInnies)
            return Words::tr("no way to make the sum");
        return say(Words::tr("no way to fill %1"), m_draft->nameOf(constraint.clue));
    }

    const ClueDraft* m_draft;
    std::span<const Constraint> m_constraints;
    CandidateTable m_left;
    CellSet m_open;
    QStringList m_forced;
    QString m_deadEnd;
};

/// Where each of the few digits that are left for one cell ends badly. Empty if there is none.
QString casesAfter(const Trial& trial, const ClueDraft& draft)
{
    QString shortest;
    for (const Cell cell : trial.openCells()) {
        if (trial.leftAt(cell).size() > mostCases)
            continue;
        QStringList sentences{
            trial.course(say(Words::tr("%1 for %2"), draft.anyOf(trial.leftAt(cell)), cell))};
        for (const Digit digit : trial.leftAt(cell)) {
            Trial deeper = trial;
            deeper.suppose({cell, digit});
            if (deeper.hasFailed() && deeper.isShort())
                sentences << draft.say(Words::tr("The %1 there would %2."), digit, deeper.course());
        }
        if (sentences.size() <= trial.leftAt(cell).size())
            continue;
        const QString text = sentences.join(u'\n');
        if (shortest.isEmpty() || text.size() < shortest.size())
            shortest = text;
    }
    return shortest;
}

/// Empty unless it is short.
QString whyDeadEnd(Candidate taken, const ClueDraft& draft, std::span<const Constraint> constraints)
{
    Trial trial(draft, constraints);
    trial.suppose(taken);
    QStringList sentences =
        (trial.hasFailed() ? trial.course() : casesAfter(trial, draft)).split(u'\n');
    if (!trial.isShort() || sentences.front().isEmpty())
        return {};
    sentences.front() = draft.say(Words::tr("If %1 were %2, that would %3."), taken.cell,
                                  taken.digit, sentences.front());
    const QString text = Words::paragraph(sentences);
    return Words::widthOf(text) < roomOnCard ? text : QString();
}

} // namespace

void tellByTrial(ClueDraft& draft, std::span<const Constraint> constraints)
{
    if (draft.untoldCells().empty())
        return;
    for (const Constraint& constraint : constraints)
        draft.display(setOf(constraint.cells));
    const auto fillings = Fillings::of(constraints, draft.layout, draft.options, mostWaysCounted);
    if (const QString ways = fillings ? sentenceOnWays(*fillings, draft.board) : QString();
        !ways.isEmpty())
        draft.reasons.tell(ways, draft.cells, draft.layout.digits());
    for (const Cell cell : draft.untoldCells()) {
        for (const Digit digit : draft.reasons.untoldAt(cell)) {
            if (const QString text = whyDeadEnd({cell, digit}, draft, constraints); !text.isEmpty())
                draft.reasons.tell(text, {cell}, {digit});
        }
        draft.reasons.tell(
            say(Words::tr("However the other cells are filled, %1 at %2 does not work out."),
                draft.anyOf(draft.reasons.untoldAt(cell)), cell),
            {cell}, draft.layout.digits());
    }
}

} // namespace ninefold
