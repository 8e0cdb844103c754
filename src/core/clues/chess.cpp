#include "core/clues/kinds.h"

namespace ninefold::clues {

void reduceAntiKnight(const Clue& /*clue*/, Reduction& reduction)
{
    for (const Cells& pair : reduction.pairsApart({{1, -2}, {1, 2}, {2, -1}, {2, 1}}))
        reduction.distinct(setOf(pair));
}

/// Rows and columns already cover the king's straight moves.
void reduceAntiKing(const Clue& /*clue*/, Reduction& reduction)
{
    for (const Cells& pair : reduction.pairsApart({{1, -1}, {1, 1}}))
        reduction.distinct(setOf(pair));
}

} // namespace ninefold::clues
