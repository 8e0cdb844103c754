#include "logic/finders/finders.h"

namespace ninefold::finders {

void findIntersections(Search& search)
{
    const Layout& layout = search.layout();
    const CandidateBoard& board = search.board();
    constexpr HouseSet blocks = allBoxes | allExtraHouses;
    const HouseSet bases =
        search.technique() == Technique::Pointing ? blocks : layout.houses() - blocks;
    for (const Digit digit : layout.digits()) {
        for (const House base : bases& board.housesLacking(digit)) {
            const CellSet cells = board.places(digit, base);
            if (cells.empty() || cells.isSingle())
                continue;

            for (const House cover : layout.housesOf(cells.first()).without(base)) {
                const CellSet inCover = board.places(digit, cover);
                if (!inCover.containsAll(cells) || inCover == cells)
                    continue;
                search.report(search.candidatesIn(inCover - cells, {digit}),
                              IntersectionPattern{digit, base, cover, cells});
                if (search.isOver())
                    return;
            }
        }
    }
}

} // namespace ninefold::finders
