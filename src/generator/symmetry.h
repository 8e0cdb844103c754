#pragma once

#include "core/cell.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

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

} // namespace ninefold
