#include "game/draft.h"

#include "core/rules.h"

#include <algorithm>
#include <utility>

namespace ninefold {

Draft::Draft(const Position& position)
    : m_position(position), m_kind(layout().kind()), m_plan(layout().plan()),
      m_regionNumbers(position.givens.sharedLayout())
{
    for (const Cell cell : m_kind.has(Rule::Jigsaw) ? layout().cells() : CellSet())
        m_regionNumbers.set(cell, Digit::fromIndex(layout().boxOf(cell).ordinal()));
}

Draft Draft::blank(int side)
{
    return Draft({Grid(*Layout::make({.side = side}))});
}

bool Draft::allows(Rule rule, bool applies) const
{
    return !faultOf(m_plan.with(rule, applies).with(Rule::Killer, false));
}

bool Draft::isEmpty() const
{
    return m_position.givens.filledCells().empty()
           && std::ranges::all_of(m_plan.clues, &Cells::empty, &Clue::cells);
}

std::optional<LayoutError> Draft::fault() const
{
    LayoutPlan drawn = m_plan;
    if (m_kind.has(Rule::Jigsaw)) {
        if (!m_regionNumbers.isFull())
            return LayoutError{LayoutError::Code::CellWithoutRegion,
                               m_regionNumbers.blankCells().first()};
        drawn.regions = regions();
    }
    return faultOf(drawn);
}

CellSet Draft::wrongCells() const
{
    const std::optional<LayoutError> error = fault();
    if (!error)
        return clashingCells(m_position.givens);
    if (error->code == LayoutError::Code::CellWithoutRegion)
        return {};
    if (error->code == LayoutError::Code::RegionSize)
        return m_regionNumbers.cellsWith(m_regionNumbers.digitAt(error->cell));
    const auto wrong = std::ranges::find_if(m_plan.clues, [&](const Clue& clue) {
        return clue.kind == error->clue && clue.area().contains(error->cell);
    });
    return wrong == m_plan.clues.end() ? CellSet() : wrong->area();
}

void Draft::setRule(Rule rule, bool applies)
{
    if (!allows(rule, applies))
        return;
    m_plan = m_plan.with(rule, applies);
    m_kind = m_kind.with(rule, applies);
    if (rule == Rule::Jigsaw)
        m_regionNumbers = Grid(m_position.givens.sharedLayout());
    rebuildLayout();
}

void Draft::clear()
{
    m_position = {Grid(m_position.givens.sharedLayout())};
    m_regionNumbers = m_position.givens;
    std::erase_if(m_plan.clues, [](const Clue& clue) { return !clue.cells.empty(); });
    rebuildLayout();
    // No tool could draw the clues of the other rules again.
    const PuzzleKind chosen = m_kind;
    m_kind = layout().kind();
    for (const Rule rule : draftRules)
        m_kind = m_kind.with(rule, chosen.has(rule));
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

CellSet Draft::cagedCells() const
{
    CellSet cells;
    for (const Cage& cage : cages())
        cells |= cage.cells;
    return cells;
}

bool Draft::allows(const Cage& cage) const
{
    LayoutPlan plan{m_plan.side, m_plan.regions};
    plan.addCage(cage);
    return !faultOf(plan);
}

void Draft::addCage(const Cage& cage)
{
    removeCagesAt(cage.cells);
    m_plan.addCage(cage);
    rebuildLayout();
}

void Draft::removeCagesAt(CellSet cells)
{
    std::erase_if(m_plan.clues, [cells](const Clue& clue) {
        return clue.kind == ClueKind::Cage && clue.area().intersects(cells);
    });
    rebuildLayout();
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
    for (const Cell cell : cells)
        m_regionNumbers.set(cell, number);
    LayoutPlan drawn = m_plan.with(Rule::Killer, false);
    drawn.regions = regions();
    if (m_regionNumbers.isFull() && !faultOf(drawn)) {
        m_plan.regions = regions();
        rebuildLayout();
    }
}

void Draft::rebuildLayout()
{
    LayoutPlan plan = m_plan.with(Rule::Killer, false);
    for (const Cage& cage : cages()) {
        if (allows({cage.cells}))
            plan.addCage(allows(cage) ? cage : Cage{cage.cells});
    }
    m_position.givens = m_position.givens.on(*Layout::make(std::move(plan)));
}

} // namespace ninefold
