#include "core/clues/kinds.h"

namespace ninefold::clues {
namespace {

bool isXOrV(int sum)
{
    return sum == 10 || sum == 5;
}

} // namespace

void reduceXv(const Clue& clue, Reduction& reduction)
{
    if (!isXOrV(*clue.value))
        reduction.refuseValue();
    reduction.pairAlong(clue.cells,
                        [&clue](int first, int second) { return first + second == clue.value; });
}

void reduceNegativeXv(const Clue& /*clue*/, Reduction& reduction)
{
    for (const Cells& pair : reduction.neighborsWithout({ClueKind::Xv}))
        reduction.pairAlong(pair, [](int first, int second) { return !isXOrV(first + second); });
}

} // namespace ninefold::clues
