#include "core/clues/kinds.h"

namespace ninefold::clues {

/// The digit in the cell says where its own column's number stands in its row; or, for a row
/// indexer, where its row's number stands in its column.
void reduceIndexer(const Clue& clue, Reduction& reduction)
{
    const Cell indexer = clue.cells.front();
    const bool looksAlongRow = clue.kind == ClueKind::ColumnIndexer;
    const int sought = (looksAlongRow ? indexer.column() : indexer.row()) + 1;
    for (int place = 1; place <= reduction.side(); ++place) {
        const Cell target = looksAlongRow ? Cell::at(indexer.row(), place - 1)
                                          : Cell::at(place - 1, indexer.column());
        reduction.pair(indexer, target,
                       [=](int index, int digit) { return (index == place) == (digit == sought); });
    }
}

} // namespace ninefold::clues
