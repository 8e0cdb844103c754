#include "solver/solver.h"

#include "solver/general/search.h"
#include "solver/kernels/query.h"

namespace ninefold {
namespace {

std::uint64_t runKernel(const kernels::Query& query, [[maybe_unused]] Kernel kernel)
{
#ifdef NINEFOLD_HAS_AVX2_KERNEL
    if (kernel == Kernel::Avx2)
        return kernels::avx2::search(query);
#endif
    return kernels::portable::search(query);
}

general::Findings search(const Grid& puzzle, const general::Query& query, Kernel kernel)
{
    if (!puzzle.layout().isClassic())
        return general::search(general::Network(puzzle.layout()), puzzle, query);

    const classic::Bytes givens = puzzle.bytes();
    classic::Bytes solution;
    const std::uint64_t count = runKernel({.puzzle = &givens,
                                           .excluded = query.excluded ? &*query.excluded : nullptr,
                                           .limit = query.limit,
                                           .firstSolution = &solution,
                                           .stop = &query.stop},
                                          kernel);
    if (count == 0)
        return {};
    return {count, Grid(solution), count < query.limit && query.stop.stop_requested()};
}

} // namespace

Outcome solve(const Grid& puzzle, const std::stop_token& stop, Kernel kernel)
{
    const auto [count, first, wasCutShort] = search(puzzle, {.limit = 2, .stop = stop}, kernel);
    if (count == 0 || wasCutShort)
        return {Verdict::None, Grid(puzzle.sharedLayout())};
    return {count == 1 ? Verdict::Unique : Verdict::Several, *first};
}

std::optional<Grid> findSolution(const Grid& puzzle, const std::stop_token& stop, Kernel kernel)
{
    return search(puzzle, {.stop = stop}, kernel).first;
}

std::optional<Grid> findSolutionWithout(const Grid& puzzle, Candidate excluded,
                                        const std::stop_token& stop, Kernel kernel)
{
    return search(puzzle, {.excluded = excluded, .stop = stop}, kernel).first;
}

std::uint64_t countSolutions(const Grid& puzzle, std::uint64_t limit, const std::stop_token& stop,
                             Kernel kernel)
{
    return limit == 0 ? 0 : search(puzzle, {.limit = limit, .stop = stop}, kernel).count;
}

Verdict solvePacked(const classic::Bytes& puzzle, Proof proof, classic::Bytes& solution,
                    Kernel kernel)
{
    const std::uint64_t limit = proof == Proof::Wanted ? 2 : 1;
    const std::uint64_t count =
        runKernel({.puzzle = &puzzle, .limit = limit, .firstSolution = &solution}, kernel);
    if (count == 0)
        return Verdict::None;
    return count == 1 ? Verdict::Unique : Verdict::Several;
}

} // namespace ninefold
