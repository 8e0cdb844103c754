#pragma once

#include "core/grid.h"
#include "core/random.h"
#include "generator/looks.h"

#include <optional>
#include <vector>

namespace ninefold {

/// Connected regions, none of them a rectangle, which a half turn may leave unchanged. They need
/// not have a solution.
[[nodiscard]] std::vector<CellSet> randomRegions(int side, bool isSymmetric, Random& random);

/// How cages look, besides their size on average.
struct CageLook {
    enum class Grain : std::uint8_t {
        /// Of like sizes, wherever they fall.
        Even,
        /// At most four cells, which keep to one box where they can.
        Tidy,
        /// Pairs beside long cages, which reach into other boxes.
        Sprawling,
    };

    Grain grain = Grain::Even;
    /// Any but `Diagonal`.
    Symmetry symmetry = Symmetry::None;
};

/// Connected cages of two to six cells around a solution, with `meanTenths` tenths of a cell
/// in the average one, or a little more. Nothing if a cell was left over.
[[nodiscard]] std::optional<std::vector<Cage>> randomCages(const Grid& solution, int meanTenths,
                                                           Random& random, CageLook look = {});

} // namespace ninefold
