#pragma once

#include "core/candidate.h"
#include "solver/general/propagator.h"

#include <optional>

// Where to guess. All is in whole numbers, so that every machine makes the same guesses.

namespace ninefold::general {

/// The logarithm of the number of ways to pick a candidate in every cell, in eighths of a bit.
[[nodiscard]] int uncertaintyOf(const Cells& cells, const State& state);

/// The share of the search that is left after a placement that removes so much uncertainty.
[[nodiscard]] int shareAfter(int uncertaintyRemoved);

/// For each candidate, an estimate of the share of the search that is left once it is placed.
class Prospects {
public:
    /// Until there is experience, cells in short sums are the most promising.
    explicit Prospects(const Network& network);

    void set(Candidate candidate, int share) { m_shares[candidate.cell][candidate.digit] = share; }
    /// Moves the estimate part of the way.
    void learn(Candidate candidate, int share);

    /// The open cell whose candidates together leave the least to search.
    [[nodiscard]] std::optional<Cell> bestOf(const Cells& cells, const State& state) const;

private:
    Table<Cell, Table<Digit, int>> m_shares;
};

} // namespace ninefold::general
