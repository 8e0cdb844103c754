#pragma once

#include "text/teaching/addends.h"

#include <map>
#include <optional>
#include <set>

namespace ninefold {

/// Cells, each with how often it counts.
using Weights = std::map<Cell, int>;

[[nodiscard]] CellSet cellsOf(const Weights& weights);
/// "r1c1 + 2 × r1c2 + 5", for a constant that is not negative.
[[nodiscard]] QString formulaOf(const Weights& weights, int constant = 0);

/// A sum as a player reads it: the cells on the left add up to those on the right, plus `total`.
struct Balance {
    explicit Balance(const Constraint& constraint);

    const Sum& sum;
    Weights left;
    Weights right;
    int total = 0;

    /// "r1c1 + r1c2 = r2c5 + 3"
    [[nodiscard]] QString equation() const;

    /// The numbers that make the least or the most of some cells of one side.
    [[nodiscard]] std::vector<int> extremeOf(const Weights& part, SumLimit limit,
                                             const CandidateBoard& board) const;
};

/// One cell of a balance, which with the rest of its side makes the other side plus `surplus`.
struct Unknown {
    Unknown(Cell target, const Balance& balance);

    Cell cell;
    int weight = 1;
    Weights rest;
    Weights other;
    int surplus = 0;
};

/// Empty cells that must add up to `total`, as the words of `equation` work out.
struct Remainder {
    CellSet cells;
    int total = 0;
    QString equation;
};

/// Where a few cells of one side are all that is empty, and each counts once.
[[nodiscard]] std::optional<Remainder> remainderOf(const Balance& balance,
                                                   const CandidateBoard& board);

/// "8 + 2 − 3 = 7", without the zeros.
[[nodiscard]] QString equationOf(std::vector<int> numbers);

/// All that the cells can add up to. Empty if there are too many ways to go through.
[[nodiscard]] std::set<int> totalsOf(const Weights& weights, const CandidateBoard& board);

/// The same sum over its empty cells alone.
[[nodiscard]] Constraint withoutDigits(const Constraint& sum, const Grid& digits);

} // namespace ninefold
