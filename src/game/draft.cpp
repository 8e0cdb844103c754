#include "game/draft.h"

#include "core/plan_check.h"
#include "core/rules.h"

#include <algorithm>
#include <utility>

namespace ninefold {
namespace {

bool takesPlaceOf(const Clue& clue, const Clue& other)
{
    const Rule rule = ruleOf(clue.kind);
    switch (shapeOf(clue.kind)) {
    case ClueShape::Line:
    case ClueShape::Arrow:
        // A new branch equals the line that it leaves until it is drawn further, so both stay.
        return false;
    case ClueShape::Edge:
        return shapeOf(other.kind) == ClueShape::Edge && other.area() == clue.area();
    case ClueShape::Cell:
        // A cell is odd or even, but it can index both its row and its column.
        return other.cells == clue.cells
               && (rule == Rule::Indexer ? other.kind == clue.kind : ruleOf(other.kind) == rule);
    case ClueShape::Outside:
    case ClueShape::OutsideDiagonal:
        return other.kind == clue.kind && other.cells == clue.cells;
    default:
        return other.kind == clue.kind
               && (clue.kind == ClueKind::Cage ? other.area().intersects(clue.area())
                                               : other.area() == clue.area());
    }
}

/// An error names a clue only by its kind and one cell, which several may share.
std::vector<Clue>::const_iterator culpritOf(const LayoutError& error, const LayoutPlan& plan)
{
    const auto isNamed = [&error](const Clue& clue) {
        return clue.kind == error.clue && clue.area().contains(error.cell);
    };
    auto culprit = std::ranges::find_if(plan.clues, [&](const Clue& clue) {
        return isNamed(clue) && faultOf({plan.side, plan.regions, {clue}});
    });
    // A clue that is sound by itself may be left no digits by the others.
    if (culprit == plan.clues.end())
        culprit = std::ranges::find_if(plan.clues, isNamed);
    return culprit == plan.clues.end() ? std::prev(culprit) : culprit;
}

} // namespace

Draft::Draft(const Position& position)
    : m_position(position), m_plan(layout().plan()), m_regionNumbers(position.givens.sharedLayout())
{
    for (const Cell cell : layout().boxShape() ? CellSet() : layout().cells())
        m_regionNumbers.set(cell, Digit::fromIndex(layout().boxOf(cell).ordinal()));
}

Draft Draft::blank(int side)
{
    LayoutPlan plan{.side = side};
    for (int row = 0; row < side && !usualBoxShape(side); ++row)
        plan.regions.push_back(blockAt(Cell::at(row, 0), {side, 1}));
    Draft draft({Grid(*Layout::make(plan))});
    draft.setRegion(draft.layout().cells(), std::nullopt);
    return draft;
}

bool Draft::isEmpty() const
{
    return m_position.givens.filledCells().empty()
           && std::ranges::all_of(clues(), [](const Clue& clue) { return clue.cells.empty(); });
}

std::optional<LayoutError> Draft::fault() const
{
    if (!isJigsaw())
        return m_clueFault;
    if (!m_regionNumbers.isFull())
        return LayoutError{LayoutError::Code::CellWithoutRegion,
                           m_regionNumbers.blankCells().first()};
    const std::optional<LayoutError> ofRegions = faultOfForm({m_plan.side, regions()});
    return ofRegions ? ofRegions : m_clueFault;
}

CellSet Draft::wrongCells() const
{
    const std::optional<LayoutError> error = fault();
    if (!error)
        return clashingCells(m_position.givens);
    if (error->code == LayoutError::Code::RegionSize)
        return m_regionNumbers.cellsWith(m_regionNumbers.digitAt(error->cell));
    CellSet cells;
    for (const Clue& clue : m_faultyClues)
        cells |= clue.area();
    return cells;
}

void Draft::setDigit(Cell cell, std::optional<Digit> digit)
{
    if (std::exchange(m_position.marks[cell], {}).entry)
        m_position.marks[cell].entry = digit;
    else
        m_position.givens.set(cell, digit);
}

void Draft::switchRole(Cell cell)
{
    const std::optional<Digit> given = m_position.givens[cell];
    m_position.givens.set(cell, std::exchange(m_position.marks[cell].entry, given));
}

void Draft::shiftDigits(Cell cell, bool forward)
{
    const Position old = m_position;
    const int first = layout().numberOf(cell);
    for (int number = first; number < layout().cellCount(); ++number) {
        const int source = number + (forward ? -1 : 1);
        const bool hasSource = source >= first && source < layout().cellCount();
        const Cell to = layout().cellAt(number);
        m_position.givens.set(to, hasSource ? old.givens[layout().cellAt(source)] : std::nullopt);
        m_position.marks[to] = hasSource ? old.marks[layout().cellAt(source)] : CellMarks();
    }
}

bool Draft::allows(ClueKind rule) const
{
    return !faultOfForm({m_plan.side, m_plan.regions, {{rule}}});
}

CellSet Draft::cagedCells() const
{
    CellSet cells;
    for (const Cage& cage : m_plan.cages())
        cells |= cage.cells;
    return cells;
}

void Draft::setRule(ClueKind rule, bool applies)
{
    if (allows(rule))
        setClues(m_plan.with(rule, applies).clues);
}

void Draft::addClue(const Clue& clue)
{
    std::erase_if(m_plan.clues, std::bind_front(takesPlaceOf, clue));
    m_plan.clues.push_back(clue);
    rebuildLayout();
}

void Draft::removeClue(const Clue& clue)
{
    const auto last = std::ranges::find(m_plan.clues.rbegin(), m_plan.clues.rend(), clue);
    if (last == m_plan.clues.rend())
        return;
    m_plan.clues.erase(std::prev(last.base()));
    rebuildLayout();
}

void Draft::removeClues(const std::function<bool(const Clue&)>& isUnwanted)
{
    if (std::erase_if(m_plan.clues, isUnwanted) > 0)
        rebuildLayout();
}

void Draft::setClues(std::vector<Clue> clues)
{
    m_plan.clues = std::move(clues);
    rebuildLayout();
}

bool Draft::isJigsaw() const
{
    return !m_regionNumbers.filledCells().empty() || !usualBoxShape(m_plan.side);
}

std::vector<CellSet> Draft::regions() const
{
    std::vector<CellSet> regions;
    for (const Digit number : layout().digits()) {
        if (const CellSet cells = m_regionNumbers.cellsWith(number); !cells.empty())
            regions.push_back(cells);
    }
    return regions;
}

void Draft::setRegion(CellSet cells, std::optional<Digit> number)
{
    const bool wasJigsaw = isJigsaw();
    for (const Cell cell : cells)
        m_regionNumbers.set(cell, number);
    const bool isWhole = m_regionNumbers.isFull() && !faultOfForm({m_plan.side, regions()});
    if (isWhole || (wasJigsaw && !isJigsaw())) {
        m_plan.regions = regions();
        rebuildLayout();
    }
}

void Draft::rebuildLayout()
{
    m_faultyClues.clear();
    LayoutPlan plan = m_plan;
    auto nearest = Layout::make(plan);
    m_clueFault = nearest ? std::nullopt : std::optional(nearest.error());
    for (; !nearest; nearest = Layout::make(plan)) {
        const auto culprit = culpritOf(nearest.error(), plan);
        m_faultyClues.push_back(*culprit);
        plan.clues.erase(culprit);
    }
    m_position.givens = m_position.givens.on(*nearest);
}

} // namespace ninefold
