#include "core/clues/reduction.h"

#include "core/clues/kinds.h"

#include <algorithm>
#include <set>

namespace ninefold::clues {

Result<Primitives, LayoutError> reduced(const LayoutPlan& plan)
{
    Reduction reduction(plan);
    for (std::size_t index = 0; const Clue& clue : plan.clues) {
        reduction.m_clue = static_cast<ClueId>(index++);
        reducerOf(clue.kind)(clue, reduction);
        if (const std::optional<LayoutError::Code> code = reduction.m_refusal)
            return LayoutError{*code, clue.cells.front(), clue.value.value_or(0), clue.kind};
    }
    return std::move(reduction.m_primitives);
}

std::vector<Cells> Reduction::pairsApart(std::initializer_list<Offset> steps) const
{
    std::vector<Cells> pairs;
    for (const Cell cell : cells()) {
        for (const Offset step : steps) {
            if (const std::optional<Cell> other = cell.moved(step, side()))
                pairs.push_back({cell, *other});
        }
    }
    return pairs;
}

std::vector<Cells> Reduction::neighborsWithout(std::initializer_list<ClueKind> kinds) const
{
    std::set<Cells> joined;
    for (const Clue& clue : m_plan.clues) {
        if (std::ranges::count(kinds, clue.kind) > 0)
            joined.insert(clue.cells);
    }
    std::vector<Cells> pairs = pairsApart({{0, 1}, {1, 0}});
    std::erase_if(pairs, [&joined](const Cells& pair) { return joined.contains(pair); });
    return pairs;
}

void Reduction::house(CellSet cells)
{
    m_primitives.houses.push_back({m_clue, cells});
}

void Reduction::hiddenHouse(CellSet cells)
{
    m_primitives.hiddenHouses.push_back({m_clue, cells});
}

void Reduction::distinct(CellSet cells)
{
    m_primitives.distinct.push_back({m_clue, cells});
}

void Reduction::cage(const Cage& cage)
{
    if (!m_caged.intersects(cage.cells)) {
        m_caged |= cage.cells;
        m_primitives.cages.push_back(cage);
        return;
    }
    distinct(cage.cells);
    if (cage.sum)
        addUp(cage.cells, *cage.sum);
}

void Reduction::allow(Cell cell, DigitSet digits)
{
    m_primitives.constraints.push_back({m_clue, {cell}, Allowed{digits}});
}

void Reduction::pair(Cell first, Cell second, const Test& test)
{
    const DigitSet digits = DigitSet::lowest(side());
    Pairing pairing;
    DigitSet pairedWithItself;
    for (const Digit one : digits) {
        for (const Digit other : digits) {
            if (test(one.value(), other.value())) {
                pairing.seconds[one].insert(other);
                pairing.firsts[other].insert(one);
            }
        }
        pairedWithItself.assign(one, pairing.seconds[one].contains(one));
    }
    // A line may pass through a cell twice.
    if (first != second)
        m_primitives.constraints.push_back({m_clue, {first, second}, pairing});
    else if (pairedWithItself != digits)
        allow(first, pairedWithItself);
}

void Reduction::pairAlong(const Cells& line, const Test& test, std::size_t distance)
{
    for (std::size_t index = distance; index < line.size(); ++index)
        pair(line[index - distance], line[index], test);
}

void Reduction::balance(const Cells& left, const Cells& right)
{
    std::map<Cell, int> coefficients;
    for (const Cell cell : left)
        ++coefficients[cell];
    for (const Cell cell : right)
        --coefficients[cell];
    sum(coefficients, 0);
}

void Reduction::addUp(CellSet cells, int total)
{
    std::map<Cell, int> coefficients;
    for (const Cell cell : cells)
        coefficients[cell] = 1;
    sum(coefficients, total);
}

void Reduction::sum(const std::map<Cell, int>& coefficients, int total)
{
    Constraint constraint = plainSumOf(coefficients, total);
    constraint.clue = m_clue;
    if (!constraint.cells.empty())
        m_primitives.constraints.push_back(std::move(constraint));
}

void Reduction::group(Cells cells, Group::Narrower narrow)
{
    m_primitives.constraints.push_back({m_clue, std::move(cells), Group{std::move(narrow)}});
}

} // namespace ninefold::clues
