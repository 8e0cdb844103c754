#pragma once

#include "core/random.h"
#include "logic/candidate_board.h"
#include "logic/technique.h"

#include <optional>
#include <stop_token>
#include <vector>

namespace ninefold {

struct ShortPuzzle {
    Grid givens;
    /// When the technique is first the next step.
    CandidateBoard atFirstUse;
};

/// Makes puzzles that need one technique and nothing harder, and that have as many givens as that
/// allows. Its arguments must outlive it.
class ShortPuzzles {
public:
    ShortPuzzles(Technique technique, Random& random, const std::stop_token& stop);

    /// Makes only new puzzles from now on, however long that takes.
    void shunStoredExamples();
    /// Makes them all from this puzzle. That is for a technique of rules that are not dealt.
    void startFrom(const Grid& puzzle);

    /// How many it makes in about a tenth of a second.
    [[nodiscard]] int handful() const;
    /// Nothing once it is stopped.
    [[nodiscard]] std::optional<ShortPuzzle> next();

private:
    [[nodiscard]] std::optional<Grid> tryNewPuzzle();
    [[nodiscard]] std::optional<Grid> tryNewKiller();
    [[nodiscard]] std::optional<Grid> tryToShorten(const Grid& puzzle);
    [[nodiscard]] std::optional<ShortPuzzle> checked(const std::optional<Grid>& puzzle) const;
    /// Whether the easier techniques get stuck, and leave enough to do. Takes their steps.
    [[nodiscard]] bool staysOpen(CandidateBoard& board) const;

    Technique m_technique;
    Random& m_random;
    const std::stop_token& m_stop;
    /// How many more new puzzles are tried, before the stored examples are taken.
    int m_triesLeft;
    /// The new puzzle that was tried last.
    std::optional<Grid> m_dealt;
    /// Read when they are first needed.
    std::vector<Grid> m_stored;
};

} // namespace ninefold
