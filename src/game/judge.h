#pragma once

#include "core/grid.h"

#include <optional>

namespace ninefold {

/// Tells a player's right digits from wrong ones. Where a puzzle has several solutions, none is
/// preferred.
class Judge {
public:
    /// Nothing where the givens clash or have no solution.
    [[nodiscard]] static std::optional<Judge> of(const Grid& givens);

    [[nodiscard]] const Grid& givens() const { return m_givens; }
    [[nodiscard]] bool isUnique() const { return m_isUnique; }

    // Below, `digits` is the givens with a player's entries.

    /// The entries that fit no solution.
    [[nodiscard]] CellSet wrongCells(const Grid& digits) const;
    /// Whether one solution has all the entries. With several solutions this can be false
    /// although no single entry is wrong.
    [[nodiscard]] bool canBeCompleted(const Grid& digits) const;
    /// A solution that keeps each entry that it can, in cell order.
    [[nodiscard]] Grid solutionNear(const Grid& digits) const;

private:
    Judge(const Grid& givens, const Grid& solution, bool isUnique);

    Grid m_givens;
    Grid m_solution;
    bool m_isUnique;
};

} // namespace ninefold
