#pragma once

#include "solver/general/causes.h"
#include "solver/general/suspects.h"

#include <optional>
#include <span>

namespace ninefold::general {

/// The point at which a search made a guess.
struct Fork {
    State before;
    /// The place of the guess on the trail.
    std::size_t start = 0;
};

/// Traces one dead end back along the trail, until a single cell is to blame for all that has
/// happened since the last guess. It tells the suspects whom it meets on the way.
class Postmortem {
public:
    /// There is at least one fork.
    Postmortem(const Network& network, const Trail& trail, std::span<const Fork> forks,
               const CandidateTable& last, Causes& causes, Suspects& suspects);

    void blameContradiction(Removal contradiction);
    /// For a solution, which must not be found again.
    void blameGuesses();

    /// Nothing if no guess is to blame, so that the search is over.
    [[nodiscard]] std::optional<Lesson> lesson();

private:
    [[nodiscard]] const CandidateTable& root() const { return m_forks.front().before.candidates; }
    [[nodiscard]] bool hasRecentBlame(Cell cell) const;
    void blame(Cell cell, DigitSet digits);
    void blameCausesOf(const Removal& removal);
    [[nodiscard]] bool traceBack();
    [[nodiscard]] std::optional<Candidate> dropWhatFollows(Lesson& lesson);

    const Network& m_network;
    const Trail& m_trail;
    /// Up to the last one that is to blame.
    std::span<const Fork> m_forks;
    Causes& m_causes;
    Suspects& m_suspects;
    /// The candidates at the place on the trail that has been reached.
    CandidateTable m_candidates;
    /// Those of the root, less the ones whose loss is to blame. They allow no solution.
    CandidateTable m_unblamed;
    /// The cells with blame since the last fork.
    CellSet m_recent;
};

} // namespace ninefold::general
