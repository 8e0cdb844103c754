#include "logic/finders/als_index.h"

#include "logic/finders/combinations.h"

#include <algorithm>

namespace ninefold::finders {

AlsIndex::Set::Set(const AlmostLockedSet& set, const CandidateBoard& board)
    : AlmostLockedSet(set), size(set.cells.size())
{
    for (const Digit digit : digits)
        seen[digit] = board.places(digit) & board.layout().seeingAll(cells & board.places(digit));
}

AlsIndex::AlsIndex(const CandidateBoard& board) : m_board(board)
{
    const Layout& layout = board.layout();
    m_seenBy.resize(static_cast<std::size_t>(layout.cellCount()) * layout.side());
    std::array<Combinations<Cell, Digit>, House::capacity> choices;
    for (const Cell cell : board.blankCells()) {
        for (const House house : layout.housesOf(cell))
            choices[house.index()].add(cell, board.candidates(cell));
    }
    for (int size = 1; size <= std::min(largestSet, layout.side() - 1); ++size) {
        for (const House house : layout.houses()) {
            choices[house.index()].forEach(size, size + 1, [&](CellSet cells, DigitSet digits) {
                if (digits.size() == size + 1 && layout.houseAround(cells) == house)
                    add(house, cells, digits);
            });
        }
    }
    m_neighbors.resize(m_sets.size());
}

void AlsIndex::add(House house, CellSet cells, DigitSet digits)
{
    const Set set({house, cells, digits}, m_board);
    for (const Digit digit : digits) {
        for (const Cell cell : set.seen[digit])
            m_seenBy[slotOf({cell, digit})].push_back(static_cast<SetId>(m_sets.size()));
    }
    m_sets.push_back(set);
}

std::span<const AlsIndex::SetId> AlsIndex::restrictedWith(SetId set, Digit digit)
{
    auto& neighbors = m_neighbors[set][digit];
    if (!neighbors) {
        neighbors.emplace();
        const CellSet holders = m_sets[set].cells & m_board.places(digit);
        for (const SetId other : setsSeenBy({holders.first(), digit})) {
            if (m_sets[other].seen[digit].containsAll(holders))
                neighbors->push_back(other);
        }
    }
    return *neighbors;
}

} // namespace ninefold::finders
