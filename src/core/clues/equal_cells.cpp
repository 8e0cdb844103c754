#include "core/clues/kinds.h"

namespace ninefold::clues {

void reducePalindrome(const Clue& clue, Reduction& reduction)
{
    const Cells& line = clue.cells;
    for (std::size_t index = 0; index < line.size() / 2; ++index)
        reduction.pair(line[index], line[line.size() - 1 - index], std::equal_to());
}

void reduceClone(const Clue& clue, Reduction& reduction)
{
    for (std::size_t index = 0; index < clue.cells.size(); ++index)
        reduction.pair(clue.cells[index], clue.partners[index], std::equal_to());
}

} // namespace ninefold::clues
