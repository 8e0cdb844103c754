#include "generator/given_swapper.h"

#include "core/rules.h"
#include "solver/solver.h"

#include <utility>

namespace ninefold {
namespace {

// Tuned on puzzles of 18 to 20 givens. A walk that is stuck this long does better to start anew.
constexpr int patience = 40'000;
constexpr std::uint64_t hopelessCount = 20'000;

/// How many solutions a step may leave: a quarter more for each of a run of lucky draws. This is
/// simulated annealing at one temperature, in whole numbers so that all machines agree.
std::uint64_t tolerance(std::uint64_t solutions, Random& random)
{
    constexpr std::uint64_t scale = 16;
    std::uint64_t limit = solutions * scale;
    while (random.below(3) == 0 && limit < hopelessCount * scale)
        limit += limit / 4;
    return limit / scale;
}

} // namespace

GivenSwapper::GivenSwapper(const Grid& puzzle, Symmetry symmetry, Random& random,
                           std::stop_token stop)
    : m_puzzle(puzzle), m_symmetry(symmetry), m_random(random), m_stop(std::move(stop))
{
}

bool GivenSwapper::findAnother()
{
    for (int step = 0; step < patience && !m_stop.stop_requested(); ++step) {
        if (trySwap(tolerance(m_solutions, m_random)) && m_solutions == 1)
            return true;
    }
    return false;
}

bool GivenSwapper::findNeighbor()
{
    for (int step = 0; step < patience && !m_stop.stop_requested(); ++step) {
        if (trySwap(1))
            return true;
    }
    return false;
}

bool GivenSwapper::descendToward(int target)
{
    const bool isEven = (givenCount() - target) % 2 == 0;
    const int orbitSize = m_symmetry != Symmetry::None && isEven ? 2 : 1;
    const Grid start = m_puzzle;
    m_solutions = hopelessCount;
    for (const Orbit orbit :
         shuffledOrbits(start.filledCells(), m_symmetry, classic::side, m_random)) {
        if (orbit.size() != orbitSize)
            continue;
        const Grid smaller = without(start, orbit);
        if (const auto solutions = countSolutions(smaller, m_solutions); solutions < m_solutions) {
            m_puzzle = smaller;
            m_solutions = solutions;
        }
    }
    return m_puzzle != start && (m_solutions == 1 || findAnother());
}

bool GivenSwapper::trySwap(std::uint64_t mostSolutions)
{
    const CellSet givens = m_puzzle.filledCells();
    const Orbit removed = orbitOf(m_random.pick(givens), m_symmetry, classic::side);
    const bool staysInPlace = m_random.below(3) == 0;
    const Orbit added = staysInPlace ? removed
                                     : orbitOf(m_random.pick((classic::cells - givens) | removed),
                                               m_symmetry, classic::side);
    if (added.size() != removed.size())
        return false;

    Grid swapped = without(m_puzzle, removed);
    for (const Cell cell : added) {
        const DigitSet digits = legalDigits(swapped, cell);
        if (digits.empty())
            return false;
        swapped.set(cell, m_random.pick(digits));
    }
    if (swapped == m_puzzle)
        return false;

    const std::uint64_t solutions = countSolutions(swapped, mostSolutions + 1);
    if (solutions == 0 || solutions > mostSolutions)
        return false;
    m_puzzle = swapped;
    m_solutions = solutions;
    return true;
}

} // namespace ninefold
