#include "solver/general/dead_end_analysis.h"

namespace ninefold::general {

DeadEndAnalysis::DeadEndAnalysis(const Network& network, const Trail& trail,
                                 std::span<const Decision> decisions, const CandidateTable& last,
                                 Causes& causes, BlameScores& scores)
    : m_network(network), m_trail(trail), m_decisions(decisions), m_causes(causes),
      m_scores(scores), m_candidates(last), m_unblamed(root())
{
}

void DeadEndAnalysis::blameContradiction(Removal contradiction)
{
    using enum Reason::Kind;
    // These can tell which of the emptied cell's earlier losses matter.
    if (const Reason::Kind kind = contradiction.reason.kind;
        kind == Combination || kind == ImpliedSum || kind == Constraint || kind == Nogood)
        contradiction.digits = {};
    if (!contradiction.digits.empty())
        blame(contradiction.cell, m_network.digits - contradiction.digits);
    blameCausesOf(contradiction);
}

void DeadEndAnalysis::blameGuesses()
{
    for (const Decision& decision : m_decisions) {
        const Cell cell = m_trail[decision.start].cell;
        blame(cell, m_network.digits - m_candidates[cell]);
    }
}

inline bool DeadEndAnalysis::hasRecentBlame(Cell cell) const
{
    return !m_unblamed[cell].containsAll(m_decisions.back().before.candidates[cell]);
}

inline void DeadEndAnalysis::blame(Cell cell, DigitSet digits)
{
    digits &= m_unblamed[cell];
    if (digits.empty())
        return;
    m_unblamed[cell] -= digits;
    if (hasRecentBlame(cell))
        m_recent.insert(cell);
    // Where most digits are gone, the few that are left say more.
    const DigitSet rest = root()[cell] - digits;
    m_scores.blame(cell, countOf(rest) < countOf(digits) ? rest : digits);
}

void DeadEndAnalysis::blameCausesOf(const Removal& removal)
{
    for (const auto [cell, digits] : m_causes.of(removal, m_candidates, m_unblamed))
        blame(cell, digits);
}

/// Puts causes in the place of the latest removals. False if that leaves no guess to blame.
bool DeadEndAnalysis::traceBack()
{
    for (auto step = m_trail.rbegin(); !m_recent.isSingle();) {
        if (m_recent.empty()) {
            if (m_decisions.size() == 1)
                return false;
            m_decisions = m_decisions.first(m_decisions.size() - 1);
            for (const Cell cell : m_network.cells)
                m_recent.assign(cell, hasRecentBlame(cell));
            continue;
        }
        const auto& [cell, digits, reason] = *step++;
        m_candidates[cell] |= digits;
        const DigitSet blamed = digits - m_unblamed[cell];
        if (blamed.empty())
            continue;
        m_unblamed[cell] |= blamed;
        m_recent.assign(cell, hasRecentBlame(cell));
        blameCausesOf({cell, blamed, reason});
    }
    return true;
}

/// Clears the earlier removals that follow from other blamed ones, and sets the nogood's depth and
/// spread. Returns the last one that stays to blame, outside the recent cell.
std::optional<Candidate> DeadEndAnalysis::dropWhatFollows(NewNogood& learned)
{
    const Cell recent = m_recent.first();
    CandidateTable notImplied = root();
    std::optional<Candidate> latest;
    for (std::size_t depth = 1; depth < m_decisions.size(); ++depth) {
        for (std::size_t place = m_decisions[depth - 1].start; place < m_decisions[depth].start;
             ++place) {
            const Removal& removal = m_trail[place];
            const Cell cell = removal.cell;
            if (m_causes.followsFrom(removal, notImplied)) {
                notImplied[cell] -= removal.digits;
                m_unblamed[cell] |= removal.digits;
                continue;
            }
            const DigitSet blamed = removal.digits - m_unblamed[cell];
            notImplied[cell] -= blamed;
            if (!blamed.empty() && cell != recent) {
                latest = {cell, blamed.first()};
                learned.depth = depth;
            }
        }
        learned.spread += learned.depth == depth ? 1 : 0;
    }
    return latest;
}

std::optional<NewNogood> DeadEndAnalysis::nogood()
{
    if (!traceBack())
        return std::nullopt;
    NewNogood learned{.spread = 1};
    const std::optional<Candidate> latest = dropWhatFollows(learned);
    const auto moveToNogood = [&](Cell cell) {
        learned.options.push_back({cell, root()[cell] - m_unblamed[cell]});
        m_unblamed[cell] = root()[cell];
    };
    learned.options.reserve(m_network.cells.size());
    moveToNogood(m_recent.first());
    if (latest) {
        moveToNogood(latest->cell);
        learned.lastDigit = latest->digit;
    }
    for (const Cell cell : m_network.cells) {
        if (m_unblamed[cell] != root()[cell])
            moveToNogood(cell);
    }
    return learned;
}

} // namespace ninefold::general
