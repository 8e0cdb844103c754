#include "logic/finders/als_index.h"

#include "logic/finders/combinations.h"
#include "logic/finders/houses.h"

namespace ninefold::finders {

AlsIndex::AlsIndex(const CandidateBoard& board) : m_board(board), m_seenBy(Candidate::count)
{
    std::array<Combinations<Cell, Digit>, House::count> choices;
    for (const Cell cell : board.blankCells()) {
        for (const House house : housesOf(cell))
            choices[house.index()].add(cell, board.candidates(cell));
    }
    for (int size = 1; size < boardSide; ++size) {
        for (const House house : every<House>) {
            choices[house.index()].forEach(size, size + 1, [&](CellSet cells, DigitSet digits) {
                if (digits.size() == size + 1 && houseAround(cells) == house)
                    add(house, cells, digits);
            });
        }
    }
    m_neighbors.resize(m_sets.size());
}

void AlsIndex::add(House house, CellSet cells, DigitSet digits)
{
    Set set{{house, cells, digits}, cells.size(), {}};
    for (const Digit digit : digits) {
        set.seen[digit] = m_board.places(digit) & commonPeersOf(cells & m_board.places(digit));
        for (const Cell cell : set.seen[digit])
            m_seenBy[Candidate{cell, digit}.index()].push_back(static_cast<SetId>(m_sets.size()));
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
