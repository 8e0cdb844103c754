#include "nesting.h"

#include "logic/candidate_board.h"
#include "logic/grading.h"
#include "solver/solver.h"

#include <algorithm>

// Nesting is needed on a board where no technique of Master applies, and where singles refute no
// candidate that is tried.

namespace ninefold::examples {
namespace {

/// The board after a candidate and the singles that follow from it.
CandidateBoard afterTrial(CandidateBoard board, Candidate trial)
{
    board.place(trial);
    for (CellSet blanks; blanks != board.blankCells();) {
        advance(board, Level::Easy);
        blanks = board.blankCells();
        for (const Cell cell : blanks) {
            if (board.candidates(cell).isSingle())
                board.place({cell, board.candidates(cell).first()});
        }
    }
    return board;
}

struct Round {
    /// Of a thousand false candidates.
    int refuted = 0;
    /// The cells that a hundred trials fill, each counting up to 16.
    int reach = 0;
};

/// Tries every false candidate, and eliminates those that are refuted.
Round eliminateByTrial(CandidateBoard& board, const Grid& solution)
{
    const CandidateBoard before = board;
    int tried = 0;
    Round total;
    for (const Cell cell : before.blankCells()) {
        for (const Digit digit : before.candidates(cell).without(solution.digitAt(cell))) {
            const CandidateBoard after = afterTrial(before, {cell, digit});
            ++tried;
            total.reach += std::min((before.blankCells() - after.blankCells()).size(), 16);
            if (after.isBroken()) {
                board.eliminate({cell, digit});
                ++total.refuted;
            }
        }
    }
    return {1000 * total.refuted / tried, 100 * total.reach / tried};
}

} // namespace

int obstaclesToNesting(const Grid& puzzle)
{
    const Grid solution = solve(puzzle).solution;
    CandidateBoard board(puzzle);
    advance(board, Level::Expert);
    int fewest = 5000;
    while (!board.isFull()) {
        const CandidateBoard before = board;
        const auto [refuted, reach] = eliminateByTrial(board, solution);
        advance(board, refuted == 0 ? Level::Master : Level::Medium);
        if (board == before)
            return 0;
        // The reach changes smoothly where the few refutations do not.
        fewest = std::min(fewest, reach + 2 * refuted);
    }
    return fewest;
}

} // namespace ninefold::examples
