#include "solver/kernels/search.h"

namespace ninefold::kernels::portable {

[[gnu::flatten]] std::uint64_t search(const Query& query)
{
    return searchDepthFirst(query);
}

} // namespace ninefold::kernels::portable
