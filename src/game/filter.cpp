#include "game/filter.h"

#include "game/hint/hint.h"

namespace ninefold {

CellSet cellsPassing(Filter filter, const Position& position)
{
    if (filter == Filter::None)
        return {};
    const CandidateBoard board = candidatesOf(position);
    const std::optional<Digit> digit = digitOf(filter);
    CellSet cells;
    for (const Cell cell : board.blankCells()) {
        const DigitSet candidates = board.candidates(cell);
        cells.assign(cell, digit ? candidates.contains(*digit) : candidates.isPair());
    }
    return cells;
}

} // namespace ninefold
