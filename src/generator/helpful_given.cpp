#include "generator/helpful_given.h"

#include "logic/grading.h"

#include <algorithm>
#include <limits>

namespace ninefold {
namespace {

int candidatesLeft(const CandidateBoard& board)
{
    int count = 0;
    for (const Digit digit : board.layout().digits())
        count += board.places(digit).size();
    return count;
}

} // namespace

Orbit addMostHelpfulGiven(CandidateBoard& board, const Grid& solution, TechniqueSet techniques,
                          Symmetry symmetry, Random& random, const std::stop_token& stop)
{
    constexpr std::size_t choices = 8;
    const int side = board.layout().side();
    std::vector<Orbit> orbits =
        shuffledOrbits(withImage(board.blankCells(), symmetry, side), symmetry, side, random);
    std::ranges::stable_sort(orbits, std::greater(), [&board](Orbit orbit) {
        int count = 0;
        for (const Cell cell : orbit)
            count += board.candidates(cell).size();
        return count;
    });
    const CandidateBoard before = board;
    Orbit best;
    int fewest = std::numeric_limits<int>::max();
    for (const Orbit orbit : orbits | std::views::take(choices)) {
        CandidateBoard trial = before;
        for (const Cell cell : orbit& before.blankCells())
            trial.place({cell, solution.digitAt(cell)});
        exhaust(trial, techniques, stop);
        if (const int left = candidatesLeft(trial); left < fewest) {
            fewest = left;
            best = orbit;
            board = trial;
        }
    }
    return best;
}

} // namespace ninefold
