#pragma once

#include "core/candidate.h"
#include "core/grid.h"

#include <optional>
#include <vector>

namespace ninefold {

/// Which rules a digit would break in a cell.
struct Conflicts {
    bool row = false;
    bool column = false;
    bool box = false;
    bool diagonal = false;
    bool window = false;
    /// By a repeat, or by its sum.
    bool cage = false;
    /// Each other rule that it breaks, once and in order.
    std::vector<Rule> others{};

    [[nodiscard]] bool any() const { return *this != Conflicts(); }
    bool operator==(const Conflicts&) const = default;
};

/// One digit twice in a house or cage.
struct Clash {
    /// Nothing where it is the cells' cage.
    std::optional<House> house;
    Digit digit;
    Cell first;
    Cell second;

    bool operator==(const Clash&) const = default;
};

/// A clue that the digits in `cells` break, or leave no way to fill.
struct Breach {
    ClueId clue{};
    CellSet cells;

    bool operator==(const Breach&) const = default;
};

/// The cell's own content is ignored.
[[nodiscard]] Conflicts conflictsOf(const Grid& grid, Candidate placement);

/// The digits that no peer holds. The cell's own content is ignored.
[[nodiscard]] DigitSet legalDigits(const Grid& grid, Cell cell);

/// A blank counts as 0.
[[nodiscard]] int sumOf(const Grid& grid, CellSet cells);

/// Looks through the houses in their order, then the cages.
[[nodiscard]] std::optional<Clash> firstClash(const Grid& grid);

/// A cage that is full with another sum, or that has reached its sum with cells to spare.
[[nodiscard]] std::optional<Cage> firstMissedSum(const Grid& grid);

/// The broken clues, apart from houses and `Layout::cages`. A digit that a peer repeats is not held
/// against any constraint as well.
[[nodiscard]] std::vector<Breach> breachesOf(const Grid& grid);

/// Every cell that shares its digit with a peer, is filled in a cage whose sum is missed, or is
/// part of a breach.
[[nodiscard]] CellSet clashingCells(const Grid& grid);

/// No clash, missed sum or breach. There may still be no way to fill the blanks.
[[nodiscard]] bool obeysRules(const Grid& grid);

/// Full, and by the rules.
[[nodiscard]] bool isValidSolution(const Grid& grid);

/// Whether the grid has all that the setter's solution asks for, and no digit where it wants none.
[[nodiscard]] bool meets(const Grid& grid, const StoredSolution& solution);

/// Whether `grid` has each digit of `part` in the same place.
[[nodiscard]] bool extends(const Grid& grid, const Grid& part);

} // namespace ninefold
