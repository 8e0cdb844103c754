#include "core/clues/kinds.h"

namespace ninefold::clues {

void reduceLittleKiller(const Clue& clue, Reduction& reduction)
{
    reduction.addUp(clue.area(), *clue.value);
}

} // namespace ninefold::clues
