#include "logic/finders/finders.h"
#include "logic/finders/houses.h"

namespace ninefold::finders {

void findIntersections(Search& search)
{
    const CandidateBoard& board = search.board();
    const HouseSet bases = search.technique() == Technique::Pointing ? boxes : lines;
    for (const Digit digit : every<Digit>) {
        for (const House base : bases& board.housesLacking(digit)) {
            const CellSet cells = board.places(digit, base);
            if (cells.withoutFirst().empty())
                continue;
            for (const House cover : housesByCell[cells.first()] - bases) {
                const CellSet targets = board.places(digit, cover) - cells;
                if (targets.empty() || !cellsOf(cover).containsAll(cells))
                    continue;
                search.report(search.candidatesIn(targets, {digit}),
                              IntersectionPattern{digit, base, cover, cells});
                if (search.isOver())
                    return;
            }
        }
    }
}

} // namespace ninefold::finders
