#include "generator/graded_digger.h"

#include "logic/grading.h"

#include <algorithm>

namespace ninefold {

GradedDigger::GradedDigger(const Grid& solution, std::optional<Level> cap,
                           const std::stop_token& stop)
    : m_solution(solution), m_cap(cap), m_stop(stop), m_searcher(solution.layout()),
      m_shortcuts(solution), m_puzzle(solution), m_givens(solution.layout().cells())
{
}

void GradedDigger::startFrom(CellSet givens, Level level)
{
    m_puzzle = without(m_solution, m_solution.layout().cells() - givens);
    m_givens = givens;
    m_level = level;
}

void GradedDigger::tryToRemove(Orbit orbit)
{
    Grid puzzle = m_puzzle;
    CellSet givens = m_givens;
    bool needsGrading = false;
    for (const Cell cell : orbit) {
        puzzle.clear(cell);
        givens.erase(cell);
        if (m_shortcuts.isHiddenSingle(cell, givens))
            continue;
        const DigitSet rivals = m_shortcuts.rivalsOf(cell, givens);
        if (rivals.empty() && m_level > Level::Easy)
            continue;
        if (m_shortcuts.canSwapWithAny(rivals, cell, givens) || !isProvenForced(puzzle, cell))
            return;
        needsGrading = true;
    }
    const std::optional<Level> level = needsGrading && m_cap ? gradeOf(puzzle, *m_cap) : m_level;
    if (!level)
        return;
    m_puzzle = puzzle;
    m_givens = givens;
    m_level = *level;
}

bool GradedDigger::isProvenForced(const Grid& puzzle, Cell cell) const
{
    // Up to Hard, the grading is a proof of its own.
    if (m_cap && m_cap <= Level::Hard)
        return true;
    const general::Findings found =
        m_searcher.search(puzzle, {.excluded = Candidate{cell, m_solution.digitAt(cell)},
                                   .mostGuesses = mostGuessesOfFairPuzzle,
                                   .stop = m_stop});
    return found.count == 0 && !found.wasCutShort;
}

/// Forcing chains are slow, so they are left for the finished puzzle.
std::optional<Level> GradedDigger::gradeOf(const Grid& puzzle, Level cap)
{
    if (m_level == Level::Extreme)
        return m_level;
    ++m_gradings;
    const std::optional<Level> level = levelOf(puzzle, std::min(cap, Level::Master), m_stop);
    return !level && cap == Level::Extreme ? cap : level;
}

} // namespace ninefold
