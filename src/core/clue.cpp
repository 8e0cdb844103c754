#include "core/clue.h"

namespace ninefold {

Cells listOf(CellSet cells)
{
    Cells list;
    list.reserve(cells.size());
    for (const Cell cell : cells)
        list.push_back(cell);
    return list;
}

CellSet setOf(const Cells& cells)
{
    CellSet set;
    for (const Cell cell : cells)
        set.insert(cell);
    return set;
}

} // namespace ninefold
