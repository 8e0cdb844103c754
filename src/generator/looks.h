#pragma once

#include "core/grid.h"
#include "core/random.h"
#include "logic/level.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

// The pattern of the givens: its symmetry, and what makes it pleasant to look at.

namespace ninefold {

/// What leaves the pattern of givens unchanged: a half turn, a left-right flip, or a flip about
/// the diagonal from the top left.
enum class Symmetry : std::uint8_t { None, Rotational, Mirror, Diagonal };

inline constexpr std::array allSymmetries{Symmetry::None, Symmetry::Rotational, Symmetry::Mirror,
                                          Symmetry::Diagonal};

/// The keyword of the command line. Never translated.
[[nodiscard]] constexpr std::string_view idOf(Symmetry symmetry)
{
    constexpr std::array<std::string_view, allSymmetries.size()> ids{"none", "rotational", "mirror",
                                                                     "diagonal"};
    return ids[static_cast<std::size_t>(symmetry)];
}

/// The cell that is given whenever this one is. It may be the cell itself.
[[nodiscard]] constexpr Cell partnerOf(Cell cell, Symmetry symmetry, int side)
{
    const int last = side - 1;
    switch (symmetry) {
    case Symmetry::Rotational:
        return Cell::at(last - cell.row(), last - cell.column());
    case Symmetry::Mirror:
        return Cell::at(cell.row(), last - cell.column());
    case Symmetry::Diagonal:
        return Cell::at(cell.column(), cell.row());
    case Symmetry::None:
        break;
    }
    return cell;
}

[[nodiscard]] CellSet imageOf(CellSet cells, Symmetry symmetry, int side);
[[nodiscard]] Cells imageOf(Cells cells, Symmetry symmetry, int side);
[[nodiscard]] CellSet withImage(CellSet cells, Symmetry symmetry, int side);

/// One or two cells that a symmetry makes given, or blank, together.
using Orbit = CellSet;

[[nodiscard]] constexpr Orbit orbitOf(Cell cell, Symmetry symmetry, int side)
{
    return {cell, partnerOf(cell, symmetry, side)};
}

/// The orbits that make up a symmetric set of cells, in random order.
[[nodiscard]] std::vector<Orbit> shuffledOrbits(CellSet cells, Symmetry symmetry, int side,
                                                Random& random);

struct GivenRange {
    int fewest = 0;
    int most = 0;
};

/// For classic puzzles, whose givens thin out evenly from level to level.
[[nodiscard]] GivenRange handsomeGivens(Level level);

/// Only a puzzle with clues in its cells or beside them has a box without givens. A classic puzzle
/// also has no band or stack with twice the givens of another, and no more than the
/// `handsomeGivens` of its level, if it has one.
[[nodiscard]] bool isHandsome(const Grid& givens, std::optional<Level> level);

} // namespace ninefold
