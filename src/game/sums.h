#pragma once

#include "core/position.h"

#include <vector>

/// The arithmetic that a killer's player would otherwise do on paper.
namespace ninefold {

/// What the sum of its cage leaves a cell: the digits of the sets that are not struck and that have
/// the cage's other digits. Every digit where there is no sum. The cell's own content is ignored.
[[nodiscard]] DigitSet digitsLeftBySum(const Position& position, Cell cell);

/// What Fill Notes and Auto notes offer in each empty cell: the legal digits that its cage's sum
/// and its clues leave. Narrowing them by the other cells' candidates is left to the player. Where
/// a mistake would leave none, it overlooks the struck sets first, then the digits that stand in
/// the cage or on the clue, and last the sum or the clue itself.
[[nodiscard]] Table<Cell, DigitSet> notableDigits(const Position& position);

/// Different digits, one for each cell of a cage, that add up to its sum.
struct CageSet {
    DigitSet digits;
    /// It has the digits that stand in the cage, and the others fit the notes of its empty cells.
    bool isPossible = false;
    bool isStruck = false;

    [[nodiscard]] bool isOpen() const { return isPossible && !isStruck; }
};

struct CageSets {
    std::vector<CageSet> all;
    /// The notes that were written by hand fit no set, so they are taken to be unfinished.
    bool overlooksNotes = false;
};

/// The cage must have a sum. Notes written by hand count as all that a cell can hold where it has
/// two or more, or where each empty cell of the cage has some. Corner marks alone never do.
[[nodiscard]] CageSets setsOf(const Position& position, const Cage& cage);

/// A struck set with which the solution fills a cage that is not full yet.
[[nodiscard]] std::optional<StruckSet> wronglyStruckSet(const Position& position,
                                                        const Grid& solution);

struct Total {
    int sum = 0;
    /// The empty cells that `sum` lacks.
    int unknownCells = 0;

    bool operator==(const Total&) const = default;
};

/// What the cells add up to, by their digits and by each cage whose empty cells are all among them.
[[nodiscard]] Total totalOf(const Grid& grid, CellSet cells);

/// What the cells must add up to, if they are whole houses that do not overlap.
[[nodiscard]] std::optional<int> sumAsHouses(const Layout& layout, CellSet cells);

} // namespace ninefold
