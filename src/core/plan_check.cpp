#include "core/plan_check.h"

#include "core/digit_sums.h"
#include "core/neighbors.h"

#include <algorithm>
#include <array>
#include <span>

namespace ninefold {
namespace {

using Code = LayoutError::Code;

/// More than any clue can add up to, and far from where sums would overflow.
constexpr int largestValue = 9999;
constexpr std::array<Offset, 4> diagonalSteps{{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

Cell startOf(CellSet cells)
{
    return cells.empty() ? Cell() : cells.first();
}

std::optional<LayoutError> faultOfPlace(CellSet cells, int side)
{
    const CellSet beyond = cells - blockAt(Cell(), {side, side});
    if (beyond.empty())
        return std::nullopt;
    return LayoutError{Code::OffTheBoard, beyond.first()};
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
        if (const auto fault = faultOfPlace(region, plan.side))
            return fault;
        if (const CellSet taken = region - free; !taken.empty())
            return LayoutError{Code::RegionsOverlap, taken.first()};
        if (region.size() != plan.side)
            return LayoutError{Code::RegionSize, startOf(region), region.size()};
        free -= region;
    }
    if (!free.empty())
        return LayoutError{Code::CellWithoutRegion, free.first()};
    return std::nullopt;
}

/// The reader of a published puzzle sees to all of this, so only a damaged saved game can be at
/// fault.
bool isSoundAsDrawn(const LayoutPlan& plan, const DrawnBoard& board)
{
    if (std::min({board.rows, board.columns, board.digitCount}) < 1
        || std::max(plan.side, board.digitCount) > largestSide
        || plan.side != std::max(board.rows, board.columns) || !plan.publication.get()
        || std::ssize(plan.regions) > largestSide)
        return false;
    CellSet free = blockAt(Cell(), {board.columns, board.rows});
    const auto isKnown = [&](const Clue& clue) {
        return board.rows == board.columns && clue == Clue{clue.kind}
               && std::ranges::count(kindsKnownAsDrawn, clue.kind) > 0;
    };
    if (!free.containsAll(board.grid) || !std::ranges::all_of(plan.clues, isKnown))
        return false;
    for (const CellSet region : plan.regions) {
        if (region.empty() || !free.containsAll(region))
            return false;
        free -= region;
    }
    return true;
}

bool crossesBoard(const Cells& cells, std::span<const Offset> steps, int side)
{
    return std::ranges::any_of(steps, [&](Offset step) {
        return !cells.front().moved({-step.rows, -step.columns}, side)
               && rayFrom(cells.front(), step, side) == cells;
    });
}

/// The clue has cells, unless it holds on the whole board.
bool hasItsShape(const Clue& clue, int side)
{
    const Cells& cells = clue.cells;
    const ClueShape shape = shapeOf(clue.kind);
    if (!clue.partners.empty() && shape != ClueShape::Arrow && shape != ClueShape::TwinAreas)
        return false;
    switch (shape) {
    case ClueShape::Board:
        return cells.empty();
    case ClueShape::Cell:
        return cells.size() == 1;
    case ClueShape::Edge:
        return isEdge(cells);
    case ClueShape::Corner:
        return clue.area().first().moved({1, 1}, side)
               && clue.area() == blockAt(clue.area().first(), {2, 2});
    case ClueShape::Area:
        return clue.area().size() <= side;
    case ClueShape::TwinAreas:
        return cells.size() == clue.partners.size();
    case ClueShape::Line:
        return true;
    case ClueShape::Arrow:
        return cells.size() > 1 && std::ssize(clue.partners) <= mostCellsOfBulb
               && setOf(clue.partners).contains(cells.front());
    case ClueShape::Outside:
        return crossesBoard(cells, sideSteps, side);
    case ClueShape::OutsideDiagonal:
        return crossesBoard(cells, diagonalSteps, side);
    }
    return false;
}

std::optional<LayoutError> faultOfCage(const Clue& cage, int side)
{
    const CellSet cells = cage.area();
    const int size = cells.size();
    if (size == 0 || size > side)
        return LayoutError{Code::CageSize, startOf(cells), size};
    const auto [least, most] = sumsOfDifferent(size, side);
    if (cage.value && (*cage.value < least || *cage.value > most))
        return LayoutError{Code::ImpossibleSum, cells.first(), *cage.value};
    return std::nullopt;
}

std::optional<LayoutError> faultOfClue(const Clue& clue, int side)
{
    const auto fault = [&clue](Code code, int number = 0) {
        return LayoutError{code, clue.cells.empty() ? Cell() : clue.cells.front(), number,
                           clue.kind};
    };
    if (const auto beyond = faultOfPlace(clue.area(), side))
        return beyond;
    if (const auto ofCage = clue.kind == ClueKind::Cage ? faultOfCage(clue, side) : std::nullopt)
        return ofCage;
    if (clue.cells.empty() && shapeOf(clue.kind) != ClueShape::Board)
        return fault(Code::EmptyClue);
    if (std::ssize(clue.cells) > mostCellsOfClue)
        return fault(Code::ClueTooLong, mostCellsOfClue);
    if (!hasItsShape(clue, side))
        return fault(Code::MisshapenClue);
    if (clue.value && (!takesValue(clue.kind) || *clue.value < 0 || *clue.value > largestValue))
        return fault(Code::WrongValue, *clue.value);
    if (!clue.value && takesValue(clue.kind) && clue.kind != ClueKind::Cage
        && !usualValueOf(clue.kind, side))
        return fault(Code::MissingValue);
    for (const Digit digit : clue.digits) {
        if (!takesDigits(clue.kind) || digit.value() > side)
            return fault(Code::WrongValue, digit.value());
    }
    return std::nullopt;
}

} // namespace

std::optional<LayoutError> faultOfForm(const LayoutPlan& plan)
{
    if (plan.asDrawn && isSoundAsDrawn(plan, *plan.asDrawn))
        return std::nullopt;
    if (plan.asDrawn || plan.side < smallestSide || plan.side > largestSide)
        return LayoutError{.code = Code::UnsupportedSide, .number = plan.side};
    const auto box = usualBoxShape(plan.side);
    if (plan.has(ClueKind::Windows) && (!box || box->width != box->height))
        return LayoutError{.code = Code::NoWindows, .number = plan.side};
    if (const auto fault = faultOfRegions(plan))
        return fault;
    if (std::ssize(plan.clues) > mostCluesOfPuzzle)
        return LayoutError{.code = Code::TooManyClues, .number = mostCluesOfPuzzle};
    for (const Clue& clue : plan.clues) {
        if (const auto fault = faultOfClue(clue, plan.side))
            return fault;
    }
    return std::nullopt;
}

LayoutPlan normalized(LayoutPlan plan)
{
    if (plan.regions.empty() && !plan.asDrawn)
        plan.regions = boxesOf(usualBoxShape(plan.side).value());
    std::ranges::sort(plan.regions, {}, &CellSet::first);
    for (Clue& clue : plan.clues) {
        const ClueShape shape = shapeOf(clue.kind);
        if (shape == ClueShape::Edge || shape == ClueShape::Corner || shape == ClueShape::Area)
            clue.cells = listOf(clue.area());
        if (shape == ClueShape::Arrow)
            clue.partners = listOf(setOf(clue.partners));
        if (!clue.value)
            clue.value = usualValueOf(clue.kind, plan.side);
        std::ranges::sort(clue.digits);
    }
    std::ranges::sort(plan.clues);
    plan.clues.erase(std::ranges::unique(plan.clues).begin(), plan.clues.end());
    return plan;
}

} // namespace ninefold
