#include "solver/general/postmortem.h"

namespace ninefold::general {

Postmortem::Postmortem(const Network& network, const Trail& trail, std::span<const Fork> forks,
                       const CandidateTable& last, Causes& causes, Suspects& suspects)
    : m_network(network), m_trail(trail), m_forks(forks), m_causes(causes), m_suspects(suspects),
      m_candidates(last), m_unblamed(root())
{
}

void Postmortem::blameContradiction(Removal contradiction)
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

void Postmortem::blameGuesses()
{
    for (const Fork& fork : m_forks) {
        const Cell cell = m_trail[fork.start].cell;
        blame(cell, m_network.digits - m_candidates[cell]);
    }
}

inline bool Postmortem::hasRecentBlame(Cell cell) const
{
    return !m_unblamed[cell].containsAll(m_forks.back().before.candidates[cell]);
}

inline void Postmortem::blame(Cell cell, DigitSet digits)
{
    digits &= m_unblamed[cell];
    if (digits.empty())
        return;
    m_unblamed[cell] -= digits;
    if (hasRecentBlame(cell))
        m_recent.insert(cell);
    // Where most digits are gone, the few that are left say more.
    const DigitSet rest = root()[cell] - digits;
    m_suspects.blame(cell, countOf(rest) < countOf(digits) ? rest : digits);
}

void Postmortem::blameCausesOf(const Removal& removal)
{
    for (const auto [cell, digits] : m_causes.of(removal, m_candidates, m_unblamed))
        blame(cell, digits);
}

/// Puts causes in the place of the latest removals. False if that leaves no guess to blame.
bool Postmortem::traceBack()
{
    for (auto step = m_trail.rbegin(); !m_recent.isSingle();) {
        if (m_recent.empty()) {
            if (m_forks.size() == 1)
                return false;
            m_forks = m_forks.first(m_forks.size() - 1);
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

/// Clears the earlier removals that follow from other blamed ones, and sets the lesson's depth and
/// spread. Returns the last one that stays to blame, outside the recent cell.
std::optional<Candidate> Postmortem::dropWhatFollows(Lesson& lesson)
{
    const Cell recent = m_recent.first();
    CandidateTable notImplied = root();
    std::optional<Candidate> latest;
    for (std::size_t depth = 1; depth < m_forks.size(); ++depth) {
        for (std::size_t place = m_forks[depth - 1].start; place < m_forks[depth].start; ++place) {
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
                lesson.depth = depth;
            }
        }
        lesson.spread += lesson.depth == depth ? 1 : 0;
    }
    return latest;
}

std::optional<Lesson> Postmortem::lesson()
{
    if (!traceBack())
        return std::nullopt;
    Lesson lesson{.spread = 1};
    const std::optional<Candidate> latest = dropWhatFollows(lesson);
    const auto moveToLesson = [&](Cell cell) {
        lesson.options.push_back({cell, root()[cell] - m_unblamed[cell]});
        m_unblamed[cell] = root()[cell];
    };
    lesson.options.reserve(m_network.cells.size());
    moveToLesson(m_recent.first());
    if (latest) {
        moveToLesson(latest->cell);
        lesson.lastDigit = latest->digit;
    }
    for (const Cell cell : m_network.cells) {
        if (m_unblamed[cell] != root()[cell])
            moveToLesson(cell);
    }
    return lesson;
}

} // namespace ninefold::general
