#pragma once

#include "solver/general/blame_scores.h"
#include "solver/general/causes.h"

#include <optional>
#include <span>

namespace ninefold::general {

/// The point at which a search made a guess.
struct Decision {
    State before;
    /// The place of the guess on the trail.
    std::size_t start = 0;
};

/// Traces one dead end back along the trail, until a single cell is to blame for all that has
/// happened since the last guess. Each candidate that it blames on the way gains in the scores.
class DeadEndAnalysis {
public:
    /// There is at least one decision.
    DeadEndAnalysis(const Network& network, const Trail& trail, std::span<const Decision> decisions,
                    const CandidateTable& last, Causes& causes, BlameScores& scores);

    void blameContradiction(Removal contradiction);
    /// For a solution, which must not be found again.
    void blameGuesses();

    /// Nothing if no guess is to blame, so that the search is over.
    [[nodiscard]] std::optional<NewNogood> nogood();

private:
    [[nodiscard]] const CandidateTable& root() const
    {
        return m_decisions.front().before.candidates;
    }
    [[nodiscard]] bool hasRecentBlame(Cell cell) const;
    void blame(Cell cell, DigitSet digits);
    void blameCausesOf(const Removal& removal);
    [[nodiscard]] bool traceBack();
    [[nodiscard]] std::optional<Candidate> dropWhatFollows(NewNogood& learned);

    const Network& m_network;
    const Trail& m_trail;
    /// Up to the last one that is to blame.
    std::span<const Decision> m_decisions;
    Causes& m_causes;
    BlameScores& m_scores;
    /// The candidates at the place on the trail that has been reached.
    CandidateTable m_candidates;
    /// Those of the root, less the ones whose loss is to blame. They allow no solution.
    CandidateTable m_unblamed;
    /// The cells with blame since the last decision.
    CellSet m_recent;
};

} // namespace ninefold::general
