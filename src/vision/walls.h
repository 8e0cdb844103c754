#pragma once

#include "core/sets.h"
#include "vision/sighting.h"

#include <functional>
#include <vector>

/// What the walls between cells say about areas, be they cages or regions. All scores are
/// logarithms of odds, so they add up.
namespace ninefold::vision {

struct Wall {
    /// The left or upper one.
    Cell first;
    Cell second;
    /// Positive where it looks like the border of an area.
    float score = 0;
};

/// All 144 inner walls, always in the same order.
using Walls = std::vector<Wall>;
/// Connected sets of cells that cover the grid.
using Areas = std::vector<CellSet>;
using AreaScore = std::function<float(CellSet)>;

/// The three ways to draw a border. The last two are empty where no wall stands out.
[[nodiscard]] Walls wallsByOutline(const GridSighting& grid);
[[nodiscard]] Walls wallsByWeight(const GridSighting& grid);
[[nodiscard]] Walls wallsByTint(const GridSighting& grid);

/// In place of a score, each wall has the distance between the papers on its two sides.
[[nodiscard]] Walls stepsOfPaper(const GridSighting& grid);

/// The cells whose side of some wall is outlined.
[[nodiscard]] CellSet outlinedCells(const GridSighting& grid);

/// Other areas in the place of one or two.
struct Regrouping {
    Areas removed;
    Areas added;
    float gain = 0;

    void applyTo(Areas& areas) const;
};

/// Every way to join two neighboring areas, or to move one cell into the next or out by itself.
[[nodiscard]] std::vector<Regrouping> regroupingsOf(const Areas& areas, const Walls& walls,
                                                    const AreaScore& score);
/// Makes the best of those for as long as any gains. With no areas, each cell starts as one.
[[nodiscard]] Areas bestAreas(const Walls& walls, const AreaScore& score, Areas areas = {});

/// The walls that score more than `least` against being what the areas make them.
[[nodiscard]] Walls wallsAgainst(const Areas& areas, const Walls& walls, float least = 0);
[[nodiscard]] CellSet cellsBeside(const Walls& walls);

} // namespace ninefold::vision
