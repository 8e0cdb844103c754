#include "solver/solver.h"

#include "solver/kernels/query.h"
#include "solver/searcher.h"

#include <array>
#include <cstdlib>

namespace ninefold {
namespace {

/// The features are those that CMakeLists.txt turns on for the kernel.
bool runsAvx2()
{
#ifdef NINEFOLD_HAS_AVX2_KERNEL
    __builtin_cpu_init(); // We may be called before main().
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")
           && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

Kernel chooseKernel()
{
    const char* const wanted = std::getenv("NINEFOLD_KERNEL");
    for (const Kernel kernel : availableKernels()) {
        if (wanted != nullptr && nameOf(kernel) == wanted)
            return kernel;
    }
    return availableKernels().back();
}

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
    return Searcher(puzzle.layout()).search(puzzle, query, kernel);
}

} // namespace

general::Findings Searcher::search(const Grid& puzzle, const general::Query& query,
                                   Kernel kernel) const
{
    if (m_network)
        return general::search(*m_network, puzzle, query);

    const classic::Bytes givens = puzzle.bytes();
    classic::Bytes solution;
    const std::uint64_t count = runKernel({.puzzle = &givens,
                                           .excluded = query.excluded ? &*query.excluded : nullptr,
                                           .limit = query.limit,
                                           .firstSolution = &solution,
                                           .stop = &query.stop},
                                          kernel);
    return {count, count > 0 ? std::optional(Grid(solution)) : std::nullopt,
            count < query.limit && query.stop.stop_requested()};
}

std::string_view nameOf(Kernel kernel)
{
    return kernel == Kernel::Avx2 ? "avx2" : "portable";
}

std::span<const Kernel> availableKernels()
{
    static constexpr std::array kernels{Kernel::Portable, Kernel::Avx2};
    return std::span(kernels).first(runsAvx2() ? 2 : 1);
}

Kernel defaultKernel()
{
    static const Kernel chosen = chooseKernel();
    return chosen;
}

Outcome solve(const Grid& puzzle, const std::stop_token& stop, Kernel kernel)
{
    const std::optional<Outcome> outcome = solveWithin(puzzle, unlimitedGuesses, stop, kernel);
    return outcome ? *outcome : Outcome{Verdict::None, Grid(puzzle.sharedLayout())};
}

Guesses guessesToSolve(const Grid& puzzle)
{
    // A guess costs more on a larger board.
    return Guesses{160'000'000 / static_cast<std::uint64_t>(puzzle.layout().cellCount())};
}

std::optional<Outcome> solveWithin(const Grid& puzzle, Guesses most, const std::stop_token& stop,
                                   Kernel kernel)
{
    const general::Findings found =
        search(puzzle, {.limit = 2, .mostGuesses = static_cast<std::uint64_t>(most), .stop = stop},
               kernel);
    if (found.wasCutShort)
        return std::nullopt;
    if (!found.first)
        return Outcome{Verdict::None, Grid(puzzle.sharedLayout())};
    return Outcome{found.count == 1 ? Verdict::Unique : Verdict::Several, *found.first};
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
