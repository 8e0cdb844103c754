#include "vision/seen_grid.h"

#include "vision/statistics.h"

#include <vector>

namespace ninefold::vision {

CellSighting typicalOf(const SeenGrid& grid, CellSet cells)
{
    const auto medianOf = [&](auto measure) {
        std::vector<float> values;
        for (const Cell cell : cells)
            values.push_back(measure(grid.at(cell)));
        return median(values);
    };
    CellSighting typical{
        .handwritingOdds = medianOf([](const CellSighting& cell) { return cell.handwritingOdds; }),
        .height = medianOf([](const CellSighting& cell) { return cell.height; }),
        .offset = {medianOf([](const CellSighting& cell) { return cell.offset.x; }),
                   medianOf([](const CellSighting& cell) { return cell.offset.y; })},
        .strokeWidth = medianOf([](const CellSighting& cell) { return cell.strokeWidth; })};
    for (std::size_t channel = 0; channel < typical.ink.size(); ++channel) {
        typical.ink[channel] =
            medianOf([=](const CellSighting& cell) { return cell.ink[channel]; });
        typical.paper[channel] =
            medianOf([=](const CellSighting& cell) { return cell.paper[channel]; });
    }
    return typical;
}

} // namespace ninefold::vision
