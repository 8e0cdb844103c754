#pragma once

#include "core/grid.h"
#include "core/random.h"
#include "generator/looks.h"

#include <cstdint>
#include <stop_token>

namespace ninefold {

/// A random walk that keeps the number of givens and their symmetry. A step swaps some givens for
/// others, and is the likelier to be kept the fewer solutions it leaves, so the walk sinks toward
/// puzzles with one.
class GivenSwapper {
public:
    /// The puzzle must be classic, and have one solution.
    GivenSwapper(const Grid& puzzle, Symmetry symmetry, Random& random, std::stop_token stop);

    /// Has one solution whenever the last call returned true.
    [[nodiscard]] const Grid& puzzle() const { return m_puzzle; }
    [[nodiscard]] int givenCount() const { return m_puzzle.filledCells().size(); }

    /// Walks to the next puzzle with one solution. False if it was stopped or lost patience.
    [[nodiscard]] bool findAnother();

    /// Takes one step that leaves one solution, and so stays close. False as above.
    [[nodiscard]] bool findNeighbor();

    /// Drops a given or a symmetric pair on the way to `target` givens, and walks until there is
    /// one solution again. False as above, or if the symmetry rules the target out from here.
    [[nodiscard]] bool descendToward(int target);

private:
    [[nodiscard]] bool trySwap(std::uint64_t mostSolutions);

    Grid m_puzzle;
    std::uint64_t m_solutions = 1;
    Symmetry m_symmetry;
    Random& m_random;
    std::stop_token m_stop;
};

} // namespace ninefold
