#include "logic/finders/finders.h"
#include "logic/finders/houses.h"

namespace ninefold::finders {

namespace {

void tryWing(Search& search, Cell pivot, Cell first, Cell second)
{
    const CandidateBoard& board = search.board();
    const DigitSet shared = board.candidates(first) & board.candidates(second);
    const DigitSet others = board.candidates(first) ^ board.candidates(second);
    if (!shared.isSingle() || board.candidates(pivot) - shared != others)
        return;
    const Digit digit = shared.first();
    const CellSet holders = board.places(digit) & CellSet{pivot, first, second};
    const CellSet targets = board.places(digit) & commonPeersOf(holders);
    // In one house the three cells are a naked triple.
    if (targets.empty() || !housesAround({pivot, first, second}).empty())
        return;
    const std::array pivotDigits{(board.candidates(first) - shared).first(),
                                 (board.candidates(second) - shared).first()};
    search.report(search.candidatesIn(targets, shared),
                  WingPattern{pivot, {first, second}, pivotDigits, digit});
}

} // namespace

/// The limit is the number of candidates in the pivot.
void findWings(Search& search)
{
    const CandidateBoard& board = search.board();
    const CellSet bivalue = board.bivalueCells();
    for (const Cell pivot : board.blankCells()) {
        if (board.candidates(pivot).size() != search.limits().most)
            continue;
        for (CellSet rest = bivalue & peersOf(pivot); !rest.empty(); rest = rest.withoutFirst()) {
            for (const Cell second : rest.withoutFirst())
                tryWing(search, pivot, rest.first(), second);
        }
        if (search.isOver())
            return;
    }
}

} // namespace ninefold::finders
