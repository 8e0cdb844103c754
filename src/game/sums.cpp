#include "game/sums.h"

#include "core/digit_sums.h"
#include "core/rules.h"
#include "logic/open_cage.h"

#include <algorithm>

namespace ninefold {

std::vector<CageSet> setsOf(const Position& position, const Cage& cage)
{
    const CandidateBoard board(position);
    DigitSet placed;
    for (const Cell cell : cage.cells - board.blankCells())
        placed.insert(board.digits().digitAt(cell));
    const auto open = OpenCage::of(board, cage);
    const std::vector<DigitSet> rests = open ? open->workableSets() : std::vector{DigitSet()};

    std::vector<CageSet> sets;
    for (const DigitSet digits :
         digitSetsWith(cage.cells.size(), cage.sum.value(), board.layout().side()))
        sets.push_back({digits, std::ranges::any_of(rests, [&](DigitSet rest) {
                            return (placed | rest) == digits;
                        })});
    return sets;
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

} // namespace ninefold
