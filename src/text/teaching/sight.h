#pragma once

#include "text/teaching/frame.h"

// How one cell sees another, which may be by a house, a cage or a clue.

namespace ninefold {

/// The rule of a knight's or a king's move, if nothing else makes the two cells peers.
[[nodiscard]] std::optional<ClueId> moveRuleBetween(Cell one, Cell other, const Layout& layout);

/// What keeps the first of two rivals in different cells from the second: "by its row", "by a
/// knight’s move" or "by the white dot".
[[nodiscard]] QString howItSees(Candidate candidate, Candidate rival, const Layout& layout);

/// A cell with the digit that the cell sees, by an area if there is one.
[[nodiscard]] std::optional<Cell> witnessFor(Candidate candidate, const Grid& grid);

/// Why a cell cannot take some digits.
struct Lack {
    QString clauses;
    std::vector<Mark> witnesses;
};

[[nodiscard]] Lack lackOf(Cell cell, DigitSet digits, const Grid& grid);

} // namespace ninefold
