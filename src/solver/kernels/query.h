#pragma once

#include "core/candidate.h"
#include "core/classic.h"

#include <cstdint>
#include <stop_token>

namespace ninefold::kernels {

/// What a kernel is asked. Whatever is null is not wanted.
struct Query {
    const classic::Bytes* puzzle = nullptr;
    const Candidate* excluded = nullptr;
    std::uint64_t limit = 1;
    classic::Bytes* firstSolution = nullptr;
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
