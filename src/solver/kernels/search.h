#pragma once

#include "solver/kernels/chooser.h"
#include "solver/kernels/conversion.h"
#include "solver/kernels/query.h"

namespace NINEFOLD_KERNEL_NAMESPACE {

inline Board startOf(const Query& query)
{
    Board board = boardOf(*query.puzzle);
    if (query.excluded != nullptr) {
        board.eliminate(cellAt(spotOf(query.excluded->cell)),
                        static_cast<Band>(query.excluded->digit.value()));
    }
    return board;
}

/// Hands over the solution that brought the total to `found`. Returns whether to look for more.
inline bool report(const Query& query, const Board& solution, std::uint64_t found)
{
    if (found == 1 && query.firstSolution != nullptr)
        *query.firstSolution = bytesOf(solution);
    return found < query.limit && (query.stop == nullptr || !query.stop->stop_requested());
}

/// Each guess places a digit, and puts the board without that digit aside for later.
inline std::uint64_t searchDepthFirst(const Query& query)
{
    std::array<Board, classic::cellCount> aside; // A guess settles a cell, so this many are enough.
    int depth = 0;
    std::uint64_t found = 0;
    Chooser chooser;

    Board board = startOf(query);
    Layers open = board.openCells();
    for (;;) {
        if (!board.propagate(open)) {
            chooser.noteDeadEnd();
        } else if (!isEmpty(open)) {
            Board& other = aside[depth++];
            other.copyFrom(board);
            const Spot spot = chooser.choose(other, open);
            const Layers cell = cellAt(spot);
            const auto digit = static_cast<Band>(std::countr_zero(other.digitsAt(spot)) + 1);
            other.eliminate(cell, digit);
            board.place(cell, digit);
            open &= ~cell;
            continue;
        } else {
            if (!report(query, board, ++found))
                return found;
            chooser.noteSolution();
        }
        if (depth == 0)
            return found;
        if (found == 0 && chooser.advisesRestart()) {
            // Only before the first solution, or some would be counted twice.
            aside[0] = startOf(query);
            depth = 1;
        }
        board.copyFrom(aside[--depth]);
        open = board.openCells();
    }
}

} // namespace NINEFOLD_KERNEL_NAMESPACE
