#include "vision/marked_rules.h"

#include "core/layout.h"
#include "vision/statistics.h"
#include "vision/walls.h"

namespace ninefold::vision {
namespace {

CellSet cellsOf(ClueKind rule)
{
    const SharedLayout layout = *Layout::make(LayoutPlan().with(rule));
    return layout->cellsOfAll(layout->housesMadeBy(rule));
}

/// Each cell is compared with its neighbors, since the light on a page is uneven.
bool areTinted(const Walls& steps, CellSet cells, CellSet others)
{
    std::vector<float> outward;
    std::vector<float> elsewhere;
    for (const auto& [first, second, step] : steps) {
        if (!(others - cells).intersects({first, second}))
            (cells.contains(first) != cells.contains(second) ? outward : elsewhere).push_back(step);
    }
    return quantile(outward, 0.2F) > 5 + 2 * median(elsewhere);
}

} // namespace

std::vector<ClueKind> rulesMarkedIn(const GridSighting& grid)
{
    using enum ClueKind;
    const CellSet diagonals = cellsOf(FallingDiagonal) | cellsOf(RisingDiagonal);
    const Walls steps = stepsOfPaper(grid);
    std::vector<ClueKind> rules;
    if (grid.hasFallingLine || areTinted(steps, cellsOf(FallingDiagonal), diagonals))
        rules.push_back(FallingDiagonal);
    if (grid.hasRisingLine || areTinted(steps, cellsOf(RisingDiagonal), diagonals))
        rules.push_back(RisingDiagonal);
    if (areTinted(steps, cellsOf(Windows), {}))
        rules.push_back(Windows);
    return rules;
}

} // namespace ninefold::vision
