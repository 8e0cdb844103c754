#include "game/draft.h"

#include "core/rules.h"

#include <algorithm>
#include <utility>

namespace ninefold {
namespace {

bool isDraftRule(Rule rule)
{
    return std::ranges::count(draftRules, rule) > 0;
}

} // namespace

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
           && m_plan.with(Rule::Diagonal, false).with(Rule::Windoku, false).clues.empty();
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
    for (const Rule rule : allRules) {
        if (!isDraftRule(rule)) {
            m_plan = m_plan.with(rule, false);
            m_kind = m_kind.with(rule, false);
        }
    }
    setCages({});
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

void Draft::setCages(const std::vector<Cage>& cages)
{
    m_plan = m_plan.with(Rule::Killer, false);
    for (const Cage& cage : cages)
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
    auto nearest = Layout::make(plan);
    // A cage that is sound by itself may leave another clue no digits.
    if (!nearest)
        nearest = Layout::make(plan.with(Rule::Killer, false));
    m_position.givens = m_position.givens.on(*nearest);
}

} // namespace ninefold
