#include "core/layout_plan.h"

#include <algorithm>

namespace ninefold {

bool LayoutPlan::has(ClueKind kind) const
{
    return std::ranges::find(clues, kind, &Clue::kind) != clues.end();
}

bool LayoutPlan::inOneRegion(Cell first, Cell second) const
{
    return std::ranges::any_of(regions,
                               [=](CellSet region) { return region.containsAll({first, second}); });
}

LayoutPlan LayoutPlan::with(ClueKind kind, bool applies) const
{
    LayoutPlan plan = *this;
    if (!applies)
        std::erase_if(plan.clues, [kind](const Clue& clue) { return clue.kind == kind; });
    else if (!has(kind))
        plan.clues.push_back({kind});
    return plan;
}

LayoutPlan LayoutPlan::with(Rule rule, bool applies) const
{
    if (applies && needsClues(rule))
        return *this;
    LayoutPlan plan = *this;
    if (rule == Rule::Jigsaw)
        plan.regions.clear();
    for (const ClueKind kind : allClueKinds) {
        if (ruleOf(kind) == rule)
            plan = plan.with(kind, applies);
    }
    return plan;
}

std::vector<Cage> LayoutPlan::cages() const
{
    std::vector<Cage> cages;
    for (const Clue& clue : clues) {
        if (clue.kind == ClueKind::Cage)
            cages.push_back({setOf(clue.cells), clue.value});
    }
    return cages;
}

void LayoutPlan::addCage(const Cage& cage)
{
    clues.push_back({ClueKind::Cage, listOf(cage.cells), cage.sum});
}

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

Cells rayFrom(Cell first, Offset step, int side)
{
    Cells ray;
    for (std::optional<Cell> cell = first; cell; cell = cell->moved(step, side))
        ray.push_back(*cell);
    return ray;
}

} // namespace ninefold
