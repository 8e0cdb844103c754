#pragma once

#include "core/candidate.h"
#include "core/grid.h"

#include <optional>

namespace ninefold {

/// Which of a cell's houses already hold a digit.
struct Conflicts {
    bool row = false;
    bool column = false;
    bool box = false;

    [[nodiscard]] bool any() const { return row || column || box; }
    bool operator==(const Conflicts&) const = default;
};

/// One digit twice in a house.
struct Clash {
    House house;
    Digit digit;
    Cell first;
    Cell second;

    bool operator==(const Clash&) const = default;
};

/// The cell's own content is ignored.
[[nodiscard]] Conflicts conflictsOf(const Grid& grid, Candidate placement);

/// The digits that no peer holds. The cell's own content is ignored.
[[nodiscard]] DigitSet legalDigits(const Grid& grid, Cell cell);

/// Looks through the rows, then the columns, then the boxes.
[[nodiscard]] std::optional<Clash> firstClash(const Grid& grid);

/// Every cell that shares its digit with a peer.
[[nodiscard]] CellSet clashingCells(const Grid& grid);

/// Full, and without a clash.
[[nodiscard]] bool isValidSolution(const Grid& grid);

/// Whether `grid` has each digit of `part` in the same place.
[[nodiscard]] bool extends(const Grid& grid, const Grid& part);

} // namespace ninefold
