// The last resort: the ways that there are, or what goes wrong with a candidate.

#include "text/teaching/clues/tellers.h"
#include "text/teaching/clues/ways.h"
#include "text/teaching/words.h"

#include <algorithm>
#include <map>

namespace ninefold {
namespace {

constexpr std::size_t mostWaysCounted = 240;
/// A longer trail of digits is no help.
constexpr qsizetype mostDigitsFollowed = 5;
constexpr int mostCases = 3;

/// Follows what a supposition forces in the cells of some constraints.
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
        follow();
    }

    void forbid(Digit digit, CellSet cells)
    {
        for (const Cell cell : cells)
            m_left[cell].erase(digit);
        follow();
    }

    /// What comes of it, from "force 5 at r1c2, and leave no digit for r1c3" to the end of its
    /// sentence and on through the cases of one cell. Empty unless that is soon told.
    [[nodiscard]] QStringList story() const
    {
        if (m_forced.size() > mostDigitsFollowed)
            return {};
        if (!m_deadEnd.isEmpty())
            return {courseTo(m_deadEnd)};
        QStringList shortest;
        for (const Cell cell : m_open) {
            const QStringList cases = casesOf(cell);
            if (!cases.empty()
                && (shortest.empty() || cases.join(u' ').size() < shortest.join(u' ').size()))
                shortest = cases;
        }
        return Words::widthOf(shortest.join(u' ')) < roomOnCard - roomForResult ? shortest
                                                                                : QStringList();
    }

private:
    [[nodiscard]] QString courseTo(const QString& end) const
    {
        return m_forced.empty()
                   ? say(Words::tr("leave %1"), end)
                   : say(Words::tr("force %1, and leave %2"), Words::allOf(m_forced), end);
    }

    [[nodiscard]] QString leftFor(Cell cell) const
    {
        return say(Words::tr("only %1 for %2"), m_draft->anyOf(m_left[cell]), cell);
    }

    /// Empty unless each of its few digits meets a dead end.
    [[nodiscard]] QStringList casesOf(Cell cell) const
    {
        if (m_left[cell].size() > mostCases)
            return {};
        QStringList cases{courseTo(leftFor(cell))};
        for (const Digit digit : m_left[cell]) {
            Trial deeper = *this;
            deeper.suppose({cell, digit});
            if (deeper.m_deadEnd.isEmpty() || deeper.m_forced.size() > mostDigitsFollowed)
                return {};
            cases << m_draft->say(Words::tr("The %1 there would %2."), digit,
                                  deeper.courseTo(deeper.m_deadEnd));
        }
        return cases;
    }

    /// A cell with one digit left comes before what the constraints make of it, as it is plainer.
    void follow()
    {
        while (m_deadEnd.isEmpty()) {
            const auto single =
                std::ranges::find_if(m_open, [this](Cell cell) { return m_left[cell].isSingle(); });
            if (single != m_open.end()) {
                const Candidate forced{*single, m_left[*single].first()};
                m_forced << m_draft->say(Words::tr("%1 at %2"), forced.digit, forced.cell);
                settle(forced);
            } else if (!narrowByOne()) {
                return;
            }
        }
    }

    void settle(Candidate candidate)
    {
        m_left[candidate.cell] = {candidate.digit};
        m_open.erase(candidate.cell);
        for (const Cell peer : m_draft->layout.peersOf(candidate.cell) & m_open) {
            m_left[peer].erase(candidate.digit);
            if (m_left[peer].empty())
                m_deadEnd =
                    m_draft->say(Words::tr("only a second %1 for %2"), candidate.digit, peer);
        }
    }

    /// False if no constraint has anything to add.
    bool narrowByOne()
    {
        for (const Constraint& constraint : m_constraints) {
            if (CandidateTable narrowed = m_left; !constraint.narrow(narrowed)) {
                m_deadEnd = lackIn(constraint);
                return true;
            }
        }
        return std::ranges::any_of(m_constraints, [this](const Constraint& constraint) {
            const CandidateTable before = m_left;
            return constraint.narrow(m_left) && m_left != before;
        });
    }

    /// With the cells that have been narrowed, where the failure rests on that.
    [[nodiscard]] QString lackIn(const Constraint& constraint) const
    {
        QStringList lacks;
        CandidateTable needed = m_left;
        for (const Cell cell : setOf(constraint.cells) & m_open) {
            CandidateTable looser = needed;
            looser[cell] = m_draft->options[cell];
            if (CandidateTable copy = looser; constraint.narrow(copy))
                lacks << leftFor(cell);
            else
                needed = looser;
        }
        const CellSet open = setOf(constraint.cells) & m_open;
        if (m_draft->found.step.technique == Technique::ClueInnies)
            lacks << Words::tr("no way to make the sum");
        else if (open.isSingle() && lacks.empty())
            lacks << say(Words::tr("no candidate of %1 that fits %2"), open,
                         m_draft->nameOf(constraint.clue));
        else
            lacks << say(Words::tr("no way to fill %1"), m_draft->nameOf(constraint.clue));
        return lacks.join(Words::tr(", and "));
    }

    const ClueDraft* m_draft;
    std::span<const Constraint> m_constraints;
    CandidateTable m_left;
    CellSet m_open;
    QStringList m_forced;
    QString m_deadEnd;
};

/// Digits with the same story share it.
void tellDeadEnds(ClueDraft& draft, Cell cell, std::span<const Constraint> constraints)
{
    std::map<QStringList, DigitSet> alike;
    for (const Digit digit : draft.reasons.untoldAt(cell)) {
        Trial trial(draft, constraints);
        trial.suppose({cell, digit});
        alike[trial.story()].insert(digit);
    }
    for (const Digit digit : draft.reasons.untoldAt(cell)) {
        const auto& [story, digits] = *std::ranges::find_if(
            alike, [digit](const auto& each) { return each.second.contains(digit); });
        const QString opening =
            story.empty()
                ? say(Words::tr("However the other cells are filled, %1 at %2 does not work out."),
                      draft.anyOf(digits), cell)
                : say(Words::tr("If %1 were %2, that would %3."), cell, draft.anyOf(digits),
                      story.front());
        draft.reasons.tell(Words::paragraph(QStringList{opening} + story.mid(1)), {cell}, digits);
    }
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
        !ways.isEmpty()) {
        // The list says all that the reasons before it did.
        draft.reasons = LossReasons(draft.found.step.eliminations, draft.board);
        draft.reasons.tell(ways, draft.cells, draft.layout.digits());
    }
    for (const Cell cell : draft.untoldCells())
        tellDeadEnds(draft, cell, constraints);
}

QString whyNotWithout(Digit digit, CellSet cells, const ClueDraft& draft,
                      std::span<const Constraint> constraints)
{
    Trial trial(draft, constraints);
    trial.forbid(digit, cells);
    QStringList story = trial.story();
    if (!story.empty())
        story.front() = draft.say(Words::tr("To have no %1 at %2 would %3."), digit,
                                  Words::anyOf(cells), story.front());
    return Words::paragraph(story);
}

} // namespace ninefold
