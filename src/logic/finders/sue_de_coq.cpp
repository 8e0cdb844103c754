#include "logic/finders/combinations.h"
#include "logic/finders/finders.h"

namespace ninefold::finders {

namespace {

/// All that a 9x9 board has room for. Larger boards would have too many.
constexpr int largestCompanion = 6;

/// Cells beside the crossing, and how many of its digits they are sure to take.
struct Companion {
    CellGroup group;
    int taken = 0;
};

std::vector<Companion> companionsIn(const CandidateBoard& board, House house, CellGroup crossing)
{
    Combinations<Cell, Digit> choices;
    for (const Cell cell : (board.blankCells() & board.layout().cellsOf(house)) - crossing.cells)
        choices.add(cell, board.candidates(cell));

    // The whole pattern has a digit for each cell, so a companion has at most one to spare for
    // each cell of the crossing. It leaves at least one cell of its house outside.
    std::vector<Companion> companions;
    for (int size = 1; size < choices.size() && size <= largestCompanion; ++size) {
        choices.forEach(size, size + crossing.cells.size(), [&](CellSet cells, DigitSet digits) {
            const int taken = size - (digits - crossing.digits).size();
            if (digits.size() >= size && taken > 0
                && taken < crossing.digits.size() - crossing.cells.size())
                companions.push_back({{cells, digits}, taken});
        });
    }
    return companions;
}

void offerSueDeCoq(Search& search, const SueDeCoqPattern& pattern)
{
    const Layout& layout = search.layout();
    const auto& [line, box, crossing, inLine, inBox] = pattern;
    const CellSet cells = crossing.cells | inLine.cells | inBox.cells;
    const DigitSet loose = crossing.digits - inLine.digits - inBox.digits;
    auto eliminations = search.candidatesIn(layout.cellsOf(line) - cells, inLine.digits | loose);
    search.addCandidates(eliminations, layout.cellsOf(box) - cells, inBox.digits | loose);
    search.offer(cells.size(), std::move(eliminations), pattern);
}

void tryCrossing(Search& search, House line, House box, CellGroup crossing)
{
    const int surplus = crossing.digits.size() - crossing.cells.size();
    if (surplus < 2 || search.isOver())
        return;
    const std::vector<Companion> inLines = companionsIn(search.board(), line, crossing);
    if (inLines.empty())
        return;
    for (const Companion& inBox : companionsIn(search.board(), box, crossing)) {
        for (const Companion& inLine : inLines) {
            if (inLine.taken + inBox.taken == surplus
                && !inLine.group.cells.intersects(inBox.group.cells)
                && !crossing.digits.intersects(inLine.group.digits & inBox.group.digits))
                offerSueDeCoq(search, {line, box, crossing, inLine.group, inBox.group});
        }
    }
}

} // namespace

void findSueDeCoqs(Search& search)
{
    const Layout& layout = search.layout();
    const CandidateBoard& board = search.board();
    for (const House box : layout.houses() & allBoxes) {
        for (const House line : layout.housesTouching(layout.cellsOf(box)) & allLines) {
            Combinations<Cell, Digit> choices;
            for (const Cell cell : board.blankCells() & layout.cellsOf(box) & layout.cellsOf(line))
                choices.add(cell, board.candidates(cell));
            for (int size = 2; size <= choices.size(); ++size) {
                choices.forEach(size, Digit::capacity, [&](CellSet cells, DigitSet digits) {
                    tryCrossing(search, line, box, {cells, digits});
                });
            }
        }
    }
}

void retrace(Search& search, const SueDeCoqPattern& pattern)
{
    for (const CellGroup& group : {pattern.crossing, pattern.inLine, pattern.inBox}) {
        if (search.board().candidates(group.cells) != group.digits)
            return;
    }
    offerSueDeCoq(search, pattern);
}

} // namespace ninefold::finders
