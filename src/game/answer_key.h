#pragma once

#include "core/grid.h"
#include "solver/solver.h"

#include <optional>
#include <stop_token>

namespace ninefold {

/// Tells a player's right digits from wrong ones. Where a puzzle has several solutions, none is
/// preferred.
class AnswerKey {
public:
    /// Nothing where the givens clash or have no solution, or once stopped.
    [[nodiscard]] static std::optional<AnswerKey> of(const Grid& givens,
                                                     const std::stop_token& stop = {});

    [[nodiscard]] const Grid& givens() const { return m_givens; }
    [[nodiscard]] bool isUnique() const { return m_isUnique; }
    [[nodiscard]] Verdict verdict() const
    {
        return m_isUnique ? Verdict::Unique : Verdict::Several;
    }

    // Below, `digits` is the givens with a player's entries. Only a puzzle with several
    // solutions needs a search, and once that is stopped the answer means nothing.

    /// The entries that fit no solution.
    [[nodiscard]] CellSet wrongCells(const Grid& digits, const std::stop_token& stop = {}) const;
    /// Whether one solution has all the entries. With several solutions this can be false
    /// although no single entry is wrong.
    [[nodiscard]] bool canBeCompleted(const Grid& digits, const std::stop_token& stop = {}) const;
    /// A solution that keeps each entry that it can, in cell order.
    [[nodiscard]] Grid solutionNear(const Grid& digits, const std::stop_token& stop = {}) const;

private:
    AnswerKey(const Grid& givens, const Grid& solution, bool isUnique);

    Grid m_givens;
    Grid m_solution;
    bool m_isUnique;
};

} // namespace ninefold
