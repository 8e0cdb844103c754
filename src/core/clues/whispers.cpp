#include "core/clues/kinds.h"

#include <cstdlib>

namespace ninefold::clues {

void reduceWhispers(const Clue& clue, Reduction& reduction)
{
    reduction.pairAlong(clue.cells, [&clue](int first, int second) {
        return std::abs(first - second) >= clue.value;
    });
}

} // namespace ninefold::clues
