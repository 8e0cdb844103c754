#include "core/clues/kinds.h"

namespace ninefold::clues {

void reduceCage(const Clue& clue, Reduction& reduction)
{
    reduction.cage({clue.area(), clue.value});
}

} // namespace ninefold::clues
