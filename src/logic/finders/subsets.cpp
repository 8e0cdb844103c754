#include "core/areas.h"
#include "logic/finders/combinations.h"
#include "logic/finders/finders.h"

#include <array>

namespace ninefold::finders {
namespace {

void reportNaked(Search& search, House house, CellSet cells, DigitSet digits)
{
    const Layout& layout = search.layout();
    CellSet targets;
    for (const Digit digit : digits)
        targets |= search.board().places(digit) - cells;
    if (!targets.intersects(layout.cellsOf(house)))
        return;

    SubsetPattern pattern{house, cells, digits, std::nullopt};
    CellSet reach = layout.cellsOf(house);
    for (const House other : layout.housesAround(cells).without(house)) {
        if (!pattern.secondHouse && targets.intersects(layout.cellsOf(other) - reach)) {
            pattern.secondHouse = other;
            reach |= layout.cellsOf(other);
        }
    }
    search.report(search.candidatesIn(targets & reach, digits), pattern);
}

/// The digits with two to `most` places in the house, all counted at once.
DigitSet digitsWithFewPlaces(const CandidateBoard& board, House house, int most)
{
    constexpr std::size_t largestSubset = 4;
    std::array<DigitSet, largestSubset + 1> moreThan{};
    for (const Cell cell : board.blankCells() & board.layout().cellsOf(house)) {
        for (std::size_t count = largestSubset; count > 0; --count)
            moreThan[count] |= moreThan[count - 1] & board.candidates(cell);
        moreThan[0] |= board.candidates(cell);
    }
    return moreThan[1] - moreThan[most];
}

} // namespace

void findNakedSubsets(Search& search)
{
    const Layout& layout = search.layout();
    const CandidateBoard& board = search.board();
    const int size = search.limits().most;
    for (const House house : boxesFirst(layout.houses())) {
        const CellSet blanks = board.blankCells() & layout.cellsOf(house);
        if (blanks.size() <= size)
            continue;
        Combinations<Cell, Digit> choices;
        for (const Cell cell : blanks) {
            const int count = board.candidates(cell).size();
            if (count >= 2 && count <= size)
                choices.add(cell, board.candidates(cell));
        }
        choices.forEach(size, size, [&](CellSet cells, DigitSet digits) {
            if (digits.size() == size)
                reportNaked(search, house, cells, digits);
        });
        if (search.isOver())
            return;
    }
}

void findHiddenSubsets(Search& search)
{
    const Layout& layout = search.layout();
    const CandidateBoard& board = search.board();
    const int size = search.limits().most;
    for (const House house : boxesFirst(layout.houses())) {
        const DigitSet rare = digitsWithFewPlaces(board, house, size);
        if (rare.size() < size || (board.blankCells() & layout.cellsOf(house)).size() <= size)
            continue;
        Combinations<Digit, Cell> choices;
        for (const Digit digit : rare)
            choices.add(digit, board.places(digit, house));
        choices.forEach(size, size, [&](DigitSet digits, CellSet cells) {
            if (cells.size() == size && board.candidates(cells) != digits)
                search.report(search.candidatesIn(cells, layout.digits() - digits),
                              SubsetPattern{house, cells, digits, std::nullopt});
        });
        if (search.isOver())
            return;
    }
}

} // namespace ninefold::finders
