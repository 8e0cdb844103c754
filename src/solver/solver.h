#pragma once

#include "core/candidate.h"
#include "core/grid.h"
#include "solver/kernel.h"

#include <cstdint>
#include <optional>
#include <span>
#include <stop_token>

/// The solver. Any grid will do, clashing or empty, and any thread may call at any time.
///
/// Every kernel gives the same answers, down to which of several solutions comes back, so seeded
/// generation is the same on any machine.
namespace ninefold {

enum class Verdict { None, Unique, Several };

struct Outcome {
    Verdict verdict = Verdict::None;
    /// A solution, or the empty grid if there is none.
    Grid solution;

    bool operator==(const Outcome&) const = default;
};

/// Finds a solution and proves whether it is the only one.
[[nodiscard]] Outcome solve(const Grid& puzzle, Kernel kernel = defaultKernel());

[[nodiscard]] std::optional<Grid> findSolution(const Grid& puzzle, Kernel kernel = defaultKernel());

/// A solution in which the candidate's cell holds some other digit. After a given is taken from a
/// proper puzzle, it is still proper exactly when there is no solution without that given.
[[nodiscard]] std::optional<Grid> findSolutionWithout(const Grid& puzzle, Candidate excluded,
                                                      Kernel kernel = defaultKernel());

/// The number of solutions, or `limit` if there are more. Once stopped, those found so far.
[[nodiscard]] std::uint64_t countSolutions(const Grid& puzzle, std::uint64_t limit,
                                           const std::stop_token& stop = {},
                                           Kernel kernel = defaultKernel());

/// `solve` for each puzzle; the spans are of one size.
void solveAll(std::span<const Grid> puzzles, std::span<Outcome> outcomes,
              Kernel kernel = defaultKernel());

/// As `solveAll`, without the proof of uniqueness.
void findSolutions(std::span<const Grid> puzzles, std::span<std::optional<Grid>> solutions,
                   Kernel kernel = defaultKernel());

} // namespace ninefold
