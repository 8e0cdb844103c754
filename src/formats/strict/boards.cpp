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

LayoutPlan withNamedHouses(LayoutPlan plan)
{
    if (!plan.has(ClueKind::ExtraRegion))
        return plan;
    std::vector<CellSet> regions;
    for (const Clue& clue : plan.clues) {
        if (clue.kind == ClueKind::ExtraRegion)
            regions.push_back(clue.area());
    }
    const auto isRegion = [&](CellSet cells) { return std::ranges::count(regions, cells) > 0; };
    for (const ClueKind kind :
         {ClueKind::FallingDiagonal, ClueKind::RisingDiagonal, ClueKind::Windows}) {
        const auto named = Layout::make(LayoutPlan{plan.side, plan.regions}.with(kind));
        if (!named)
            continue;
        const auto cellsOf = [&](House house) { return (*named)->cellsOf(house); };
        const HouseSet made = (*named)->housesMadeBy(kind);
        if (made.empty() || !(plan.has(kind) || std::ranges::all_of(made, isRegion, cellsOf)))
            continue;
        std::erase_if(plan.clues, [&](const Clue& clue) {
            return clue.kind == ClueKind::ExtraRegion
                   && std::ranges::count(made | (*named)->hiddenHouses(), clue.area(), cellsOf) > 0;
        });
        plan = plan.with(kind);
    }
    return plan;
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

PositionResult withRules(const Position& position, const PuzzleKind& asked)
{
    LayoutPlan plan = position.layout().plan();
    for (const Rule rule : allRules) {
        if (!asked.has(rule))
            continue;
        if (needsClues(rule) && !position.layout().kind().has(rule))
            return ReadError{.code = Code::MissingRule, .detail = QLatin1String(idOf(rule).data())};
        plan = plan.with(rule);
    }
    return movedTo(plan, position);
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
