#pragma once

#include "formats/stages/find.h"

#include <functional>
#include <optional>
#include <span>
#include <vector>

/// What the strict readers share, to get from numbers in a text to a checked board.
namespace ninefold::formats {

/// One for each cell, row by row.
using Numbers = std::vector<int>;

inline const ReadError damagedCode{.code = Code::DamagedCode};
inline const ReadError latinSquare{.code = Code::Variant,
                                   .detail = QStringLiteral("Latin square (no boxes or regions)")};

/// Ask before making any cell of a board whose side came from outside.
[[nodiscard]] std::optional<ReadError> refuseSide(int side);

[[nodiscard]] constexpr Cell cellAt(int number, int side)
{
    return Cell::at(number / side, number % side);
}

/// The cells that share a label. A negative label is none.
[[nodiscard]] std::vector<CellSet> groupsByLabel(const Numbers& labels, int side);

/// Is asked about a cell and the one to its right or below it.
using Joins = std::function<bool(Cell, Cell)>;
[[nodiscard]] std::vector<CellSet> joinedGroups(int side, const Joins& joins);
/// The cells that share a label and touch.
[[nodiscard]] std::vector<CellSet> joinedGroups(const Numbers& labels, int side);

/// Each group's sum stands in one of its cells, or in none. False if it stands in several.
[[nodiscard]] bool addCages(LayoutPlan& plan, std::span<const CellSet> groups, const Numbers& sums);

/// Extra regions that are a diagonal, or all the windows, become that.
[[nodiscard]] LayoutPlan withNamedHouses(LayoutPlan plan);

[[nodiscard]] Result<SharedLayout, ReadError> layoutOf(const LayoutPlan& plan);

/// 0 is a blank. With no numbers at all, the board is empty.
[[nodiscard]] PositionResult positionOf(const LayoutPlan& plan, const Numbers& givens = {});

/// With the rules of the kind, which must need no clues or have them on the board already.
[[nodiscard]] PositionResult withRules(const Position& position, const PuzzleKind& asked);

/// The same digits and marks on another board of the same size.
[[nodiscard]] PositionResult movedTo(const LayoutPlan& plan, PositionResult position);

} // namespace ninefold::formats
