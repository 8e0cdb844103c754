#include "core/clues/kinds.h"

namespace ninefold::clues {

void reduceThermometer(const Clue& clue, Reduction& reduction)
{
    reduction.pairAlong(clue.cells, std::less());
}

void reduceSlowThermometer(const Clue& clue, Reduction& reduction)
{
    reduction.pairAlong(clue.cells, std::less_equal());
}

} // namespace ninefold::clues
