#include "core/layout.h"

#include "core/clues/reduction.h"
#include "core/plan_check.h"

#include <algorithm>

namespace ninefold {
namespace {

std::optional<BoxShape> boxShapeOf(const LayoutPlan& plan)
{
    for (int height = 2; height < plan.side; ++height) {
        const BoxShape shape{plan.side / height, height};
        if (plan.side % height == 0 && boxesOf(shape) == plan.regions)
            return shape;
    }
    return std::nullopt;
}

} // namespace

std::optional<LayoutError> faultOf(const LayoutPlan& plan)
{
    const auto layout = Layout::make(plan);
    return layout ? std::nullopt : std::optional(layout.error());
}

Result<SharedLayout, LayoutError> Layout::make(LayoutPlan plan)
{
    if (const auto fault = faultOfForm(plan))
        return *fault;
    plan = normalized(std::move(plan));
    if (plan == classic()->plan())
        return classic();
    Result<Primitives, LayoutError> primitives = clues::reduced(plan);
    if (!primitives)
        return primitives.error();
    SharedLayout layout(new Layout(std::move(plan), *std::move(primitives)));
    if (const auto fault = layout->impossibleClue())
        return *fault;
    return layout;
}

const SharedLayout& Layout::classic()
{
    // Never freed, so that a thread may still use it while the program exits.
    static const SharedLayout layout(SharedLayout(), new Layout(normalized({}), {}));
    return layout;
}

Layout::Layout(LayoutPlan plan, Primitives primitives)
    : m_plan(std::move(plan)), m_primitives(std::move(primitives)),
      m_rowCount(m_plan.asDrawn ? m_plan.asDrawn->rows : side()),
      m_columnCount(m_plan.asDrawn ? m_plan.asDrawn->columns : side()),
      m_digitCount(m_plan.asDrawn ? m_plan.asDrawn->digitCount : side()),
      m_boxShape(boxShapeOf(m_plan)), m_kind(PuzzleKind{side()}.with(Rule::Jigsaw, !m_boxShape)),
      m_cells(blockAt(Cell(), {m_columnCount, m_rowCount}))
{
    for (const Clue& each : clues())
        m_kind = m_kind.with(ruleOf(each.kind));
    if (isAsDrawn())
        m_kind = {.isAsDrawn = true};
    if (!treatsDigitsAlike())
        m_plan.symbols = Symbols::FromOne;

    addLinesAndRegions();
    addHousesOfClues();

    m_peers = m_housePeers;
    for (const Cage& cage : cages()) {
        for (const Cell cell : cage.cells) {
            m_cages[cell] = &cage;
            m_peers[cell] |= cage.cells.without(cell);
        }
    }
    for (const ClueArea& distinct : distinctSets()) {
        for (const Cell cell : distinct.cells)
            m_peers[cell] |= m_cluePeers[cell] |= distinct.cells.without(cell);
    }
    for (std::size_t index = 0; Constraint & each : m_primitives.constraints) {
        sharpen(each);
        m_constrainedCells |= setOf(each.cells);
        for (const Cell cell : setOf(each.cells))
            m_cellConstraints[cell].push_back(static_cast<ConstraintId>(index));
        ++index;
    }
}

const StoredSolution* Layout::storedSolution() const
{
    const Publication* published = publication();
    return published && published->solution ? &*published->solution : nullptr;
}

std::vector<ClueId> Layout::cluesAt(Cell cell) const
{
    std::vector<ClueId> ids;
    std::ranges::copy_if(clueIds(), std::back_inserter(ids),
                         [&](ClueId id) { return clue(id).area().contains(cell); });
    return ids;
}

HouseSet Layout::housesMadeBy(ClueKind kind) const
{
    HouseSet made;
    for (const House house : m_houses - allLines - allBoxes)
        made.assign(house, clueOf(house).kind == kind);
    return made;
}

std::optional<ClueId> Layout::clueParting(Cell first, Cell second) const
{
    for (const ClueArea& distinct : distinctSets()) {
        if (distinct.cells.containsAll({first, second}))
            return distinct.clue;
    }
    return std::nullopt;
}

std::span<const Constraint> Layout::constraintsOf(ClueId id) const
{
    return std::ranges::equal_range(constraints(), id, {}, &Constraint::clue);
}

std::vector<ConstraintId> Layout::constraintIdsOf(ClueId id) const
{
    std::vector<ConstraintId> ids;
    for (const Constraint& each : constraintsOf(id))
        ids.push_back(static_cast<ConstraintId>(&each - constraints().data()));
    return ids;
}

CellSet Layout::reachOf(ClueId id) const
{
    CellSet cells = clue(id).area();
    for (const Constraint& each : constraintsOf(id))
        cells |= setOf(each.cells);
    return cells;
}

Constraint Layout::sumOf(const std::map<Cell, int>& coefficients, int total) const
{
    Constraint sum = plainSumOf(coefficients, total);
    sharpen(sum);
    return sum;
}

std::vector<CellSet> Layout::distinctPartsOf(CellSet cells) const
{
    std::vector<CellSet> parts;
    for (; !cells.empty(); cells -= parts.back()) {
        CellSet& largest = parts.emplace_back();
        for (const Cell start : cells) {
            CellSet part{start};
            for (CellSet rest = cells & peersOf(start); !rest.empty();) {
                part.insert(rest.first());
                rest &= peersOf(rest.first());
            }
            if (part.size() > largest.size())
                largest = part;
        }
    }
    return parts;
}

void Layout::addHouse(House house, CellSet cells)
{
    m_houses.insert(house);
    m_houseCells[house] = cells;
    for (const Cell cell : cells) {
        m_cellHouses[cell].insert(house);
        m_housePeers[cell] |= cells.without(cell);
    }
}

void Layout::addLinesAndRegions()
{
    const CellSet grid =
        m_plan.asDrawn && !m_plan.asDrawn->hasLineHouses ? CellSet() : cellsToFill();
    for (int line = 0; line < side(); ++line) {
        if (const CellSet row = grid & blockAt(Cell::at(line, 0), {side(), 1}); !row.empty())
            addHouse({HouseKind::Row, line}, row);
        if (const CellSet column = grid & blockAt(Cell::at(0, line), {1, side()}); !column.empty())
            addHouse({HouseKind::Column, line}, column);
    }
    for (int ordinal = 0; const CellSet region : m_plan.regions) {
        const House box(HouseKind::Box, ordinal++);
        addHouse(box, region);
        for (const Cell cell : region)
            m_boxes[cell] = box;
    }
}

/// A set of houses is one word, which keeps classic logic quick. So a house that finds no room in
/// it becomes a distinct set, which means the same and gives the techniques less to work with.
void Layout::addHousesOfClues()
{
    HouseSet free = allExtraHouses;
    const auto isCrowded = [this](Cell cell) { return housesOf(cell).size() == mostHousesOfCell; };
    for (const ClueArea& area : m_primitives.houses) {
        const ClueKind kind = clue(area.clue).kind;
        House house(HouseKind::Diagonal, kind == ClueKind::RisingDiagonal ? 1 : 0);
        if (ruleOf(kind) != Rule::Diagonal) {
            if (free.empty() || std::ranges::any_of(area.cells, isCrowded)) {
                m_primitives.distinct.push_back(area);
                continue;
            }
            house = free.first();
        }
        free.erase(house);
        m_houseClues[house] = area.clue;
        addHouse(house, area.cells);
    }
    if (free.size() < std::ssize(m_primitives.hiddenHouses))
        return;
    for (const ClueArea& area : m_primitives.hiddenHouses) {
        m_hiddenHouses.insert(free.first());
        m_houseClues[free.first()] = area.clue;
        m_houseCells[free.first()] = area.cells;
        free = free.withoutFirst();
    }
}

/// Tells a constraint which of its cells differ, which no clue can know by itself.
void Layout::sharpen(Constraint& constraint) const
{
    if (auto* pairing = std::get_if<Pairing>(&constraint.form);
        pairing && peersOf(constraint.cells.front()).contains(constraint.cells.back())) {
        for (const Digit digit : digits()) {
            pairing->seconds[digit].erase(digit);
            pairing->firsts[digit].erase(digit);
        }
    } else if (auto* sum = std::get_if<Sum>(&constraint.form)) {
        std::vector<Sum::Term> terms;
        for (const Sum::Term& term : sum->terms) {
            for (const CellSet part : distinctPartsOf(setOf(term.cells)))
                terms.push_back({listOf(part), term.coefficient});
        }
        sum->terms = std::move(terms);
    }
}

std::optional<LayoutError> Layout::impossibleClue() const
{
    for (const ClueId id : clueIds()) {
        const Clue& each = clue(id);
        if (each.cells.empty() || constraintsOf(id).empty())
            continue;
        CandidateTable candidates;
        candidates.fill(digits());
        if (!narrowFully(constraintsOf(id), candidates))
            return LayoutError{LayoutError::Code::ImpossibleClue, each.cells.front(), 0, each.kind};
    }
    return std::nullopt;
}

} // namespace ninefold
