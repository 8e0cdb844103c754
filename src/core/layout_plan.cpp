#include "core/layout_plan.h"

namespace ninefold {
namespace {

using Code = LayoutError::Code;

Cell startOf(CellSet cells)
{
    return cells.empty() ? Cell() : cells.first();
}

/// Takes `cells` out of `free`, unless one of them is not there to take.
std::optional<LayoutError> claim(CellSet& free, CellSet cells, int side, Code overlap)
{
    if (const CellSet beyond = cells - blockAt(Cell(), {side, side}); !beyond.empty())
        return LayoutError{Code::OffTheBoard, beyond.first()};
    if (const CellSet taken = cells - free; !taken.empty())
        return LayoutError{overlap, taken.first()};
    free -= cells;
    return std::nullopt;
}

std::optional<LayoutError> faultOfRegions(const LayoutPlan& plan)
{
    if (plan.regions.empty()) {
        if (!usualBoxShape(plan.side))
            return LayoutError{.code = Code::NoBoxes, .number = plan.side};
        return std::nullopt;
    }
    CellSet free = blockAt(Cell(), {plan.side, plan.side});
    for (const CellSet region : plan.regions) {
        if (const auto fault = claim(free, region, plan.side, Code::RegionsOverlap))
            return fault;
        if (region.size() != plan.side)
            return LayoutError{Code::RegionSize, startOf(region), region.size()};
    }
    if (!free.empty())
        return LayoutError{Code::CellWithoutRegion, free.first()};
    return std::nullopt;
}

std::optional<LayoutError> faultOfCages(const LayoutPlan& plan)
{
    CellSet free = blockAt(Cell(), {plan.side, plan.side});
    for (const auto& [cells, sum] : plan.cages) {
        if (const auto fault = claim(free, cells, plan.side, Code::CagesOverlap))
            return fault;
        const int size = cells.size();
        if (size == 0 || size > plan.side)
            return LayoutError{Code::CageSize, startOf(cells), size};
        const int least = size * (size + 1) / 2;
        if (sum && (*sum < least || *sum > least + size * (plan.side - size)))
            return LayoutError{Code::ImpossibleSum, cells.first(), *sum};
    }
    return std::nullopt;
}

} // namespace

std::optional<BoxShape> usualBoxShape(int side)
{
    std::optional<BoxShape> shape;
    for (int height = 2; height * height <= side; ++height) {
        if (side % height == 0)
            shape = {side / height, height};
    }
    return shape;
}

std::vector<CellSet> boxesOf(BoxShape shape)
{
    const int side = shape.width * shape.height;
    std::vector<CellSet> boxes;
    for (int row = 0; row < side; row += shape.height) {
        for (int column = 0; column < side; column += shape.width)
            boxes.push_back(blockAt(Cell::at(row, column), shape));
    }
    return boxes;
}

CellSet blockAt(Cell topLeft, BoxShape shape)
{
    CellSet cells;
    for (int row = 0; row < shape.height; ++row) {
        for (int column = 0; column < shape.width; ++column)
            cells.insert(Cell::at(topLeft.row() + row, topLeft.column() + column));
    }
    return cells;
}

std::optional<LayoutError> faultOf(const LayoutPlan& plan)
{
    if (plan.side < smallestSide || plan.side > largestSide)
        return LayoutError{.code = Code::UnsupportedSide, .number = plan.side};
    const auto box = usualBoxShape(plan.side);
    if (plan.hasWindows && (!box || box->width != box->height))
        return LayoutError{.code = Code::NoWindows, .number = plan.side};
    if (const auto fault = faultOfRegions(plan))
        return fault;
    return faultOfCages(plan);
}

} // namespace ninefold
