#include "formats/strict/boards.h"

#include <algorithm>
#include <map>

namespace ninefold::formats {
namespace {

int numberAt(const Numbers& numbers, Cell cell, int side)
{
    return numbers[cell.row() * side + cell.column()];
}

} // namespace

std::optional<ReadError> refuseSide(int side)
{
    if (side >= smallestSide && side <= largestSide)
        return std::nullopt;
    return ReadError{.code = Code::OtherSize, .found = side};
}

std::vector<CellSet> groupsByLabel(const Numbers& labels, int side)
{
    std::map<int, CellSet> labelled;
    for (int number = 0; number < side * side; ++number) {
        if (labels[number] >= 0)
            labelled[labels[number]].insert(cellAt(number, side));
    }
    std::vector<CellSet> groups;
    groups.reserve(labelled.size());
    for (const auto& [label, cells] : labelled)
        groups.push_back(cells);
    return groups;
}

std::vector<CellSet> joinedGroups(int side, const Joins& joins)
{
    Numbers labels(static_cast<std::size_t>(side) * side);
    for (int number = 0; number < side * side; ++number) {
        labels[number] = number;
        const Cell cell = cellAt(number, side);
        const auto merge = [&](int earlier) {
            const int label = labels[number];
            const int kept = labels[earlier];
            if (joins(cellAt(earlier, side), cell))
                std::replace(labels.begin(), labels.begin() + number + 1, label, kept);
        };
        if (cell.column() > 0)
            merge(number - 1);
        if (cell.row() > 0)
            merge(number - side);
    }
    return groupsByLabel(labels, side);
}

std::vector<CellSet> joinedGroups(const Numbers& labels, int side)
{
    return joinedGroups(side, [&](Cell first, Cell second) {
        return numberAt(labels, first, side) == numberAt(labels, second, side);
    });
}

bool addCages(LayoutPlan& plan, std::span<const CellSet> groups, const Numbers& sums)
{
    for (const CellSet cells : groups) {
        Cage cage{cells, std::nullopt};
        for (const Cell cell : cells) {
            const int sum = numberAt(sums, cell, plan.side);
            if (sum != 0 && cage.sum)
                return false;
            if (sum != 0)
                cage.sum = sum;
        }
        plan.addCage(cage);
    }
    return true;
}

bool addExtraHouses(LayoutPlan& plan, std::vector<CellSet> houses)
{
    CellSet falling;
    CellSet rising;
    for (int row = 0; row < plan.side; ++row) {
        falling.insert(Cell::at(row, row));
        rising.insert(Cell::at(row, plan.side - 1 - row));
    }
    if (std::erase(houses, falling) > 0)
        plan = plan.with(ClueKind::FallingDiagonal);
    if (std::erase(houses, rising) > 0)
        plan = plan.with(ClueKind::RisingDiagonal);
    if (houses.empty())
        return true;
    const auto windoku = Layout::make(LayoutPlan{plan.side}.with(Rule::Windoku));
    if (!windoku)
        return false;
    for (const House implied : (*windoku)->hiddenHouses())
        std::erase(houses, (*windoku)->cellsOf(implied));
    plan = plan.with(Rule::Windoku, std::ranges::is_permutation(houses, windowsOf(**windoku)));
    return plan.has(ClueKind::Windows);
}

std::vector<CellSet> windowsOf(const Layout& layout)
{
    std::vector<CellSet> windows;
    for (const House window : layout.housesMadeBy(ClueKind::Windows))
        windows.push_back(layout.cellsOf(window));
    return windows;
}

Result<SharedLayout, ReadError> layoutOf(const LayoutPlan& plan)
{
    // The puzzles of a list mostly share one board, which is far larger than any of them.
    thread_local LayoutPlan lastPlan;
    thread_local SharedLayout last = Layout::classic();
    if (plan != lastPlan) {
        const auto layout = Layout::make(plan);
        if (!layout)
            return ReadError{.code = Code::BadLayout, .layoutError = layout.error()};
        lastPlan = plan;
        last = *layout;
    }
    return last;
}

PositionResult positionOf(const LayoutPlan& plan, const Numbers& givens)
{
    const auto layout = layoutOf(plan);
    if (!layout)
        return layout.error();
    Position position{.givens = Grid(*layout)};
    for (int number = 0; const int value : givens) {
        const Cell cell = cellAt(number++, plan.side);
        const std::optional<Digit> digit = position.layout().digitFrom(value);
        if (value != 0 && !digit) {
            return ReadError{.code = Code::BadValue,
                             .cell = cell,
                             .side = plan.side,
                             .detail = QString::number(value)};
        }
        position.givens.set(cell, digit);
    }
    return position;
}

PositionResult movedTo(const LayoutPlan& plan, PositionResult position)
{
    if (!position)
        return position;
    const auto layout = layoutOf(plan);
    if (!layout)
        return layout.error();
    position->givens = position->givens.on(*layout);
    return position;
}

} // namespace ninefold::formats
