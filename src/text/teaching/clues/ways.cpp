#include "text/teaching/clues/ways.h"

#include "text/teaching/cell_sum.h"
#include "text/teaching/words.h"

#include <algorithm>
#include <iterator>

namespace ninefold {

QString wayOf(const std::vector<Digit>& digits, const Layout& layout)
{
    QStringList words;
    for (const Digit digit : digits)
        words << Words::on(layout, digit);
    return words.size() == 1 ? words.front() : u'(' + words.join(u',') + u')';
}

QString listOfWays(const Fillings& fillings, const CandidateBoard& board)
{
    QStringList ways;
    for (std::size_t index = 0; index < fillings.size(); ++index) {
        Table<Cell, Digit> digits;
        for (std::size_t place = 0; const Cell cell : fillings.cells())
            digits[cell] = fillings[index][place++];
        std::vector<Digit> way;
        for (const Cell cell : setOf(fillings.cells()) & board.blankCells())
            way.push_back(digits[cell]);
        ways << wayOf(way, board.layout());
    }
    ways.sort();
    // The brackets make a list no harder to read.
    const QString bare = ways.join(", ").remove(u'(').remove(u')');
    return bare.size() <= longestList ? Words::anyOf(ways) : QString();
}

QString sentenceOnWays(const Fillings& fillings, const CandidateBoard& board)
{
    const QString list = listOfWays(fillings, board);
    const CellSet blanks = setOf(fillings.cells()) & board.blankCells();
    return list.isEmpty() ? list
                          : say(Words::tr("In this order, %1 can only be %2."), blanks, list);
}

std::vector<Constraint> demandsOfAll(const std::vector<ClueId>& clues, const Layout& layout)
{
    std::vector<Constraint> constraints;
    for (const ClueId clue : clues)
        std::ranges::move(demandsOf(clue, layout), std::back_inserter(constraints));
    return constraints;
}

CellSet reachOfAll(const std::vector<ClueId>& clues, const Layout& layout)
{
    CellSet cells;
    for (const ClueId clue : clues)
        cells |= layout.reachOf(clue);
    return cells;
}

} // namespace ninefold
