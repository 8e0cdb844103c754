#include "solver/solver.h"

#include "solver/kernels/query.h"

#include <cassert>

namespace ninefold {
namespace {

std::uint64_t search(const kernels::Query& query, [[maybe_unused]] Kernel kernel)
{
    if (query.limit == 0)
        return 0;
#ifdef NINEFOLD_HAS_AVX2_KERNEL
    if (kernel == Kernel::Avx2)
        return kernels::avx2::search(query);
#endif
    return kernels::portable::search(query);
}

std::optional<Grid> firstSolution(const Grid& puzzle, const Candidate* excluded, Kernel kernel)
{
    Grid solution;
    if (search({.puzzle = &puzzle, .excluded = excluded, .firstSolution = &solution}, kernel) == 0)
        return std::nullopt;
    return solution;
}

} // namespace

Outcome solve(const Grid& puzzle, Kernel kernel)
{
    Outcome outcome;
    const std::uint64_t found =
        search({.puzzle = &puzzle, .limit = 2, .firstSolution = &outcome.solution}, kernel);
    if (found > 0)
        outcome.verdict = found == 1 ? Verdict::Unique : Verdict::Several;
    return outcome;
}

std::optional<Grid> findSolution(const Grid& puzzle, Kernel kernel)
{
    return firstSolution(puzzle, nullptr, kernel);
}

std::optional<Grid> findSolutionWithout(const Grid& puzzle, Candidate excluded, Kernel kernel)
{
    return firstSolution(puzzle, &excluded, kernel);
}

std::uint64_t countSolutions(const Grid& puzzle, std::uint64_t limit, const std::stop_token& stop,
                             Kernel kernel)
{
    return search({.puzzle = &puzzle, .limit = limit, .stop = &stop}, kernel);
}

void solveAll(std::span<const Grid> puzzles, std::span<Outcome> outcomes, Kernel kernel)
{
    assert(puzzles.size() == outcomes.size());
    for (std::size_t index = 0; index < puzzles.size(); ++index)
        outcomes[index] = solve(puzzles[index], kernel);
}

void findSolutions(std::span<const Grid> puzzles, std::span<std::optional<Grid>> solutions,
                   Kernel kernel)
{
    assert(puzzles.size() == solutions.size());
    for (std::size_t index = 0; index < puzzles.size(); ++index)
        solutions[index] = findSolution(puzzles[index], kernel);
}

} // namespace ninefold
