#include "core/classic.h"
#include "core/clues/kinds.h"

namespace ninefold::clues {

void reduceDiagonal(const Clue& clue, Reduction& reduction)
{
    const int side = reduction.side();
    reduction.house(setOf(clue.kind == ClueKind::FallingDiagonal
                              ? rayFrom(Cell(), {1, 1}, side)
                              : rayFrom(Cell::at(side - 1, 0), {-1, 1}, side)));
}

void reduceWindows(const Clue& /*clue*/, Reduction& reduction)
{
    // Windows have the shape of a box, and one line lies between and around them.
    const int width = usualBoxShape(reduction.side()).value().width;
    const int period = width + 1;
    const int across = width - 1;
    const auto groupOf = [&](int line) { return line % period == 0 ? across : line / period; };
    // Those leftover lines form one more group, and any two groups cross in a house.
    for (int rows = 0; rows <= across; ++rows) {
        for (int columns = 0; columns <= across; ++columns) {
            CellSet cells;
            for (const Cell cell : reduction.cells())
                cells.assign(cell,
                             groupOf(cell.row()) == rows && groupOf(cell.column()) == columns);
            if (rows < across && columns < across)
                reduction.house(cells);
            else if (reduction.side() == classic::side)
                reduction.hiddenHouse(cells);
        }
    }
}

void reduceDisjointGroups(const Clue& /*clue*/, Reduction& reduction)
{
    std::vector<CellSet> groups(reduction.side());
    for (const CellSet region : reduction.plan().regions) {
        for (std::size_t place = 0; const Cell cell : region)
            groups[place++].insert(cell);
    }
    for (const CellSet group : groups)
        reduction.house(group);
}

void reduceExtraRegion(const Clue& clue, Reduction& reduction)
{
    if (std::ssize(clue.cells) == reduction.side())
        reduction.house(clue.area());
    else
        reduction.distinct(clue.area());
}

} // namespace ninefold::clues
