#include "core/rules.h"

#include <algorithm>
#include <set>

namespace ninefold {
namespace {

std::optional<Clash> firstRepeat(const Grid& grid, CellSet cells, std::optional<House> house)
{
    DigitSet seen;
    for (const Cell cell : cells) {
        const auto digit = grid[cell];
        if (!digit)
            continue;
        if (seen.contains(*digit))
            return Clash{house, *digit, (grid.cellsWith(*digit) & cells).first(), cell};
        seen.insert(*digit);
    }
    return std::nullopt;
}

bool missesSum(const Grid& grid, const Cage& cage)
{
    if (!cage.sum)
        return false;
    const int sum = sumOf(grid, cage.cells);
    const bool isFull =
        std::ranges::none_of(cage.cells, [&](Cell cell) { return grid.isBlank(cell); });
    return isFull ? sum != *cage.sum : sum >= *cage.sum;
}

CellSet repeatingCells(const Grid& grid)
{
    CellSet repeating;
    for (const Digit digit : grid.layout().digits()) {
        const CellSet holders = grid.cellsWith(digit);
        for (const Cell cell : holders)
            repeating |= holders & grid.layout().peersOf(cell);
    }
    return repeating;
}

/// The cells of those of a clue's constraints that fail by themselves, or else all of its cells if
/// they fail together.
CellSet failingCellsOf(const Layout& layout, ClueId id, const CandidateTable& candidates)
{
    CellSet failing;
    for (const Constraint& constraint : layout.constraintsOf(id)) {
        if (CandidateTable copy = candidates; !constraint.narrow(copy))
            failing |= setOf(constraint.cells);
    }
    if (!failing.empty() || layout.clue(id).cells.empty())
        return failing;
    CandidateTable copy = candidates;
    return narrowFully(layout.constraintsOf(id), copy) ? CellSet() : layout.reachOf(id);
}

/// The rules that the digit in the cell breaks, beyond the houses and cages.
std::vector<Rule> rulesBrokenAt(const Grid& grid, Cell cell)
{
    const Layout& layout = grid.layout();
    const CellSet others = grid.cellsWith(grid.digitAt(cell)).without(cell);
    std::set<Rule> broken;
    for (const House house : layout.housesOf(cell) & allExtraHouses) {
        if (others.intersects(layout.cellsOf(house)))
            broken.insert(ruleOf(layout.clueOf(house).kind));
    }
    for (const Breach& breach : breachesOf(grid)) {
        if (breach.cells.contains(cell))
            broken.insert(ruleOf(layout.clue(breach.clue).kind));
    }
    return {broken.begin(), broken.end()};
}

} // namespace

Conflicts conflictsOf(const Grid& grid, Candidate placement)
{
    const Layout& layout = grid.layout();
    const CellSet others = grid.cellsWith(placement.digit).without(placement.cell);
    const auto repeatsIn = [&](HouseKind kind) {
        return std::ranges::any_of(layout.housesOf(placement.cell), [&](House house) {
            return house.kind() == kind && others.intersects(layout.cellsOf(house));
        });
    };
    Grid placed = grid;
    placed.set(placement.cell, placement.digit);
    const Cage* cage = layout.cageOf(placement.cell);
    std::vector<Rule> rules = rulesBrokenAt(placed, placement.cell);
    const bool breaksWindow = std::erase(rules, Rule::Windoku) > 0;
    const bool breaksOuterCage = std::erase(rules, Rule::Killer) > 0;
    return {.row = repeatsIn(HouseKind::Row),
            .column = repeatsIn(HouseKind::Column),
            .box = repeatsIn(HouseKind::Box),
            .diagonal = repeatsIn(HouseKind::Diagonal),
            .window = breaksWindow,
            .cage = breaksOuterCage
                    || (cage && (others.intersects(cage->cells) || missesSum(placed, *cage))),
            .others = std::move(rules)};
}

DigitSet legalDigits(const Grid& grid, Cell cell)
{
    DigitSet legal = grid.layout().digits();
    for (const Cell peer : grid.layout().peersOf(cell)) {
        if (const auto digit = grid[peer])
            legal.erase(*digit);
    }
    return legal;
}

int sumOf(const Grid& grid, CellSet cells)
{
    int sum = 0;
    for (const Cell cell : cells)
        sum += grid.isBlank(cell) ? 0 : grid.digitAt(cell).value();
    return sum;
}

std::optional<Clash> firstClash(const Grid& grid)
{
    const Layout& layout = grid.layout();
    for (const House house : layout.houses()) {
        if (const auto clash = firstRepeat(grid, layout.cellsOf(house), house))
            return clash;
    }
    for (const Cage& cage : layout.cages()) {
        if (const auto clash = firstRepeat(grid, cage.cells, std::nullopt))
            return clash;
    }
    return std::nullopt;
}

std::optional<Cage> firstMissedSum(const Grid& grid)
{
    for (const Cage& cage : grid.layout().cages()) {
        if (missesSum(grid, cage))
            return cage;
    }
    return std::nullopt;
}

std::vector<Breach> breachesOf(const Grid& grid)
{
    const Layout& layout = grid.layout();
    std::vector<Breach> breaches;
    for (const ClueArea& distinct : layout.distinctSets()) {
        if (const auto clash = firstRepeat(grid, distinct.cells, std::nullopt))
            breaches.push_back({distinct.clue, grid.cellsWith(clash->digit) & distinct.cells});
    }
    if (layout.constraints().empty())
        return breaches;

    const CellSet known = grid.filledCells() - repeatingCells(grid);
    CandidateTable candidates;
    candidates.fill(layout.digits());
    for (const Cell cell : known)
        candidates[cell] = {grid.digitAt(cell)};
    for (const ClueId id : layout.clueIds()) {
        if (const CellSet cells = failingCellsOf(layout, id, candidates) & known; !cells.empty())
            breaches.push_back({id, cells});
    }
    return breaches;
}

CellSet clashingCells(const Grid& grid)
{
    const Layout& layout = grid.layout();
    CellSet clashing = repeatingCells(grid);
    for (const Breach& breach : breachesOf(grid))
        clashing |= breach.cells;
    for (const Cage& cage : layout.cages()) {
        if (missesSum(grid, cage))
            clashing |= cage.cells & grid.filledCells();
    }
    return clashing;
}

bool obeysRules(const Grid& grid)
{
    return !firstClash(grid) && !firstMissedSum(grid) && breachesOf(grid).empty();
}

bool isValidSolution(const Grid& grid)
{
    return grid.isFull() && obeysRules(grid);
}

bool meets(const Grid& grid, const StoredSolution& solution)
{
    return !grid.filledCells().intersects(solution.emptyCells)
           && std::ranges::all_of(grid.layout().cells(), [&](Cell cell) {
                  return !solution.digits[cell] || solution.digits[cell] == grid[cell];
              });
}

bool extends(const Grid& grid, const Grid& part)
{
    return std::ranges::all_of(part.filledCells(),
                               [&](Cell cell) { return part[cell] == grid[cell]; });
}

} // namespace ninefold
