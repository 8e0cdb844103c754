// Interleaves the work on a board's five vectors, which g++ otherwise leaves one after another.
#ifndef __clang__
#pragma GCC optimize("schedule-insns", "sched-pressure")
#endif

#define NINEFOLD_COMPILING_AVX2
#include "solver/kernels/search.h"

namespace ninefold::kernels::avx2 {

// Flattened, so that this file leaves no copy of a shared inline function: the linker might pick
// it for callers on processors without AVX2.
[[gnu::flatten]] std::uint64_t search(const Query& query)
{
    return searchDepthFirst(query);
}

} // namespace ninefold::kernels::avx2
