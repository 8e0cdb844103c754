#include "logic/finders/combinations.h"
#include "logic/finders/finders.h"
#include "logic/finders/houses.h"

namespace ninefold::finders {

namespace {

void reportNaked(Search& search, House house, CellSet cells, DigitSet digits)
{
    CellSet targets;
    for (const Digit digit : digits)
        targets |= search.board().places(digit) - cells;
    if (!targets.intersects(cellsOf(house)))
        return;

    SubsetPattern pattern{house, cells, digits, std::nullopt};
    CellSet reach = cellsOf(house);
    for (const House other : housesAround(cells).without(house)) {
        if (targets.intersects(cellsOf(other) - reach)) {
            pattern.secondHouse = other;
            reach |= cellsOf(other);
        }
    }
    search.report(search.candidatesIn(targets & reach, digits), pattern);
}

} // namespace

void findNakedSubsets(Search& search)
{
    const CandidateBoard& board = search.board();
    const int size = search.limits().most;
    for (const House house : boxesFirst) {
        const CellSet blanks = board.blankCells() & cellsOf(house);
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
    const CandidateBoard& board = search.board();
    const int size = search.limits().most;
    for (const House house : boxesFirst) {
        if ((board.blankCells() & cellsOf(house)).size() <= size)
            continue;
        Combinations<Digit, Cell> choices;
        for (const Digit digit : every<Digit>) {
            const CellSet places = board.places(digit, house);
            if (!places.withoutFirst().empty() && places.size() <= size)
                choices.add(digit, places);
        }
        choices.forEach(size, size, [&](DigitSet digits, CellSet cells) {
            if (cells.size() == size && board.candidates(cells) != digits)
                search.report(search.candidatesIn(cells, ~digits),
                              SubsetPattern{house, cells, digits, std::nullopt});
        });
        if (search.isOver())
            return;
    }
}

} // namespace ninefold::finders
