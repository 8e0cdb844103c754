#include "game/sums.h"

#include "core/digit_sums.h"
#include "core/rules.h"
#include "game/clue_allowance.h"
#include "game/hint/hint.h"
#include "logic/open_cage.h"

#include <algorithm>

namespace ninefold {
namespace {

std::span<const DigitSet> setsMaking(const Cage& cage, const Layout& layout)
{
    return digitSetsWith(cage.cells.size(), cage.sum.value(), layout.side());
}

DigitSet digitsStandingIn(const Position& position, CellSet cells)
{
    DigitSet digits;
    for (const Cell cell : cells) {
        if (const auto digit = position.digitAt(cell))
            digits.insert(*digit);
    }
    return digits;
}

/// What the sets of a cage leave one of its cells, from the narrowest reading to the widest.
struct SumAllowance {
    DigitSet byOpenSets;
    DigitSet byFittingSets;
    DigitSet byAllSets;
};

SumAllowance allowanceAt(const Position& position, Cell cell)
{
    const Layout& layout = position.layout();
    const Cage* cage = layout.cageOf(cell);
    if (!cage || !cage->sum)
        return {layout.digits(), layout.digits(), layout.digits()};
    const DigitSet standing = digitsStandingIn(position, cage->cells.without(cell));
    SumAllowance allowance;
    for (const DigitSet set : setsMaking(*cage, layout)) {
        allowance.byAllSets |= set;
        if (!set.containsAll(standing))
            continue;
        allowance.byFittingSets |= set - standing;
        if (!position.struckSets.contains({cage->cells.first(), set}))
            allowance.byOpenSets |= set - standing;
    }
    return allowance;
}

CandidateBoard narrowedByHandNotes(CandidateBoard board, const Position& position, const Cage& cage)
{
    const CellSet blanks = cage.cells & board.blankCells();
    const bool isAllNoted =
        std::ranges::none_of(blanks, [&](Cell cell) { return position.marks[cell].notes.empty(); });
    for (const Cell cell : blanks) {
        const CellMarks& marks = position.marks[cell];
        if (!isAllNoted && marks.notes.size() < 2)
            continue;
        for (const Digit digit : board.candidates(cell) - marks.allNotes())
            board.eliminate({cell, digit});
    }
    return board;
}

std::vector<CageSet> setsOn(const CandidateBoard& board, const Position& position, const Cage& cage)
{
    const DigitSet standing = digitsStandingIn(position, cage.cells);
    const auto open = OpenCage::of(board, cage);
    const std::vector<DigitSet> rests = open ? open->workableSets() : std::vector{DigitSet()};

    std::vector<CageSet> sets;
    for (const DigitSet digits : setsMaking(cage, board.layout())) {
        const auto completes = [&](DigitSet rest) { return (standing | rest) == digits; };
        sets.push_back({.digits = digits,
                        .isPossible = std::ranges::any_of(rests, completes),
                        .isStruck = position.struckSets.contains({cage.cells.first(), digits})});
    }
    return sets;
}

} // namespace

DigitSet digitsLeftBySum(const Position& position, Cell cell)
{
    return allowanceAt(position, cell).byOpenSets;
}

Table<Cell, DigitSet> notableDigits(const Position& position)
{
    const Grid digits = position.digits();
    const auto byBareClues = digitsLeftByClues(Grid(digits.sharedLayout()), digits.blankCells());
    const auto byClues = digitsLeftByClues(digits, digits.blankCells());
    Table<Cell, DigitSet> notable;
    for (const Cell cell : digits.blankCells() & digits.layout().cellsToFill()) {
        const auto [byOpenSets, byFittingSets, byAllSets] = allowanceAt(position, cell);
        notable[cell] = legalDigits(digits, cell);
        for (const DigitSet allowed :
             {byAllSets, byBareClues[cell], byFittingSets, byClues[cell], byOpenSets}) {
            if (notable[cell].intersects(allowed))
                notable[cell] &= allowed;
        }
    }
    return notable;
}

CageSets setsOf(const Position& position, const Cage& cage)
{
    const CandidateBoard board = candidatesOf(position);
    std::vector<CageSet> noted = setsOn(narrowedByHandNotes(board, position, cage), position, cage);
    if (std::ranges::any_of(noted, &CageSet::isOpen))
        return {.all = std::move(noted)};
    std::vector<CageSet> sets = setsOn(board, position, cage);
    const bool overlooksNotes = std::ranges::any_of(sets, &CageSet::isOpen);
    return {std::move(sets), overlooksNotes};
}

std::optional<StruckSet> wronglyStruckSet(const Position& position, const Grid& solution)
{
    const Position solved{solution};
    for (const StruckSet& struck : position.struckSets) {
        // Fog may have closed over its cage again.
        const Cage* cage = position.layout().cageOf(struck.cell);
        if (cage && digitsStandingIn(solved, cage->cells) == struck.digits
            && digitsStandingIn(position, cage->cells) != struck.digits)
            return struck;
    }
    return std::nullopt;
}

Total totalOf(const Grid& grid, CellSet cells)
{
    int sum = sumOf(grid, cells);
    CellSet unknown = cells & grid.blankCells();
    for (const Cage& cage : grid.layout().cages()) {
        const CellSet blanks = cage.cells & grid.blankCells();
        if (cage.sum && !blanks.empty() && unknown.containsAll(blanks)) {
            sum += *cage.sum - sumOf(grid, cage.cells);
            unknown -= blanks;
        }
    }
    return {sum, unknown.size()};
}

std::optional<int> sumAsHouses(const Layout& layout, CellSet cells)
{
    int sum = 0;
    for (const House house : layout.houses()) {
        if (cells.containsAll(layout.cellsOf(house))) {
            cells -= layout.cellsOf(house);
            sum += sumOf(layout.digits());
        }
    }
    return cells.empty() ? std::optional(sum) : std::nullopt;
}

} // namespace ninefold
