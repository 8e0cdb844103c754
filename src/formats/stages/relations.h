#pragma once

#include "formats/stages/find.h"

#include <stop_token>

namespace ninefold::formats {

/// No classic puzzle with fewer has one solution.
inline constexpr int fewestGivens = 17;

/// Whether it has exactly one solution.
[[nodiscard]] bool isProper(const Grid& grid, const std::stop_token& stop = {});

/// Whether its digits lie in patches, as the labels of a jigsaw's regions do.
[[nodiscard]] bool isRegionMap(const Grid& grid);

/// Whether `other` holds only what a player has entered in the blanks of `puzzle`.
[[nodiscard]] bool holdsEntriesOf(const Find& other, const Find& puzzle);

/// Several lists that each hold just a puzzle and its solution are records. Drops those solutions.
void relatePairs(Finds& finds);

/// What else a document holds, which may be the puzzle of a full grid.
enum class Unread : std::uint8_t { Nothing, Text, Cells };

/// Of the grids of one document, in any order, leaves the puzzles. Progress is added to its puzzle,
/// and solutions, masks and scraps go. The entries of one list are not judged by one another.
void relate(Finds& finds, Unread unread = Unread::Nothing);

} // namespace ninefold::formats
