#pragma once

#include "solver/solver.h"

namespace ninefold::kernels {

/// What a kernel is asked. Whatever is null is not wanted.
struct Query {
    const Grid* puzzle = nullptr;
    const Candidate* excluded = nullptr;
    std::uint64_t limit = 1;
    Grid* firstSolution = nullptr;
    const SolutionVisitor* visit = nullptr;
    const std::stop_token* stop = nullptr;
};

// Each returns the number of solutions found.
namespace portable {
std::uint64_t search(const Query& query);
}
namespace avx2 {
std::uint64_t search(const Query& query);
}

} // namespace ninefold::kernels
