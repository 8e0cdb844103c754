#include "vision/marked_rules.h"

#include "core/layout.h"
#include "vision/lettering.h"
#include "vision/statistics.h"

#include <algorithm>
#include <cmath>

namespace ninefold::vision {
namespace {

CellSet cellsOf(ClueKind rule)
{
    const SharedLayout layout = *Layout::make(LayoutPlan().with(rule));
    return layout->cellsOfAll(layout->housesMadeBy(rule));
}

/// Each cell is compared with its neighbors, since the light on a page is uneven.
bool areTinted(const GridSighting& grid, CellSet cells, CellSet others)
{
    const Layout& layout = *Layout::classic();
    std::vector<float> outward;
    std::vector<float> elsewhere;
    for (const Cell cell : layout.cells()) {
        for (const Offset step : {Offset{0, 1}, Offset{1, 0}}) {
            const std::optional<Cell> next = cell.moved(step, gridSide);
            if (!next || (others - cells).intersects({cell, *next}))
                continue;
            (cells.contains(cell) != cells.contains(*next) ? outward : elsewhere)
                .push_back(distance(grid.cells[layout.numberOf(cell)].paper,
                                    grid.cells[layout.numberOf(*next)].paper));
        }
    }
    return quantile(outward, 0.2F) > 5 + 2 * median(elsewhere);
}

} // namespace

std::vector<ClueKind> rulesMarkedIn(const GridSighting& grid)
{
    using enum ClueKind;
    const CellSet diagonals = cellsOf(FallingDiagonal) | cellsOf(RisingDiagonal);
    std::vector<ClueKind> rules;
    if (grid.hasFallingLine || areTinted(grid, cellsOf(FallingDiagonal), diagonals))
        rules.push_back(FallingDiagonal);
    if (grid.hasRisingLine || areTinted(grid, cellsOf(RisingDiagonal), diagonals))
        rules.push_back(RisingDiagonal);
    if (areTinted(grid, cellsOf(Windows), {}))
        rules.push_back(Windows);
    return rules;
}

} // namespace ninefold::vision
