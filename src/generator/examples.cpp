#include "generator/examples.h"

#include "core/line.h"
#include "core/rules.h"
#include "logic/candidate_board.h"

#include <sstream>
#include <string_view>

// A line has, between spaces: the technique's id, the givens, the entries, and for each excluded
// candidate its digit, row and column.
namespace ninefold {
namespace {

constexpr std::string_view exampleLines[] = {
#include "example_lines.inc"
};

Position parseExample(std::string_view line)
{
    std::istringstream fields{std::string(line)};
    std::string id;
    std::string givens;
    std::string entries;
    fields >> id >> givens >> entries;

    Position position{*parseLine(givens)};
    const Grid entered = *parseLine(entries);
    for (const Cell cell : every<Cell>)
        position.marks[cell].entry = entered[cell];
    for (char digit = 0, row = 0, column = 0; fields >> digit >> row >> column;)
        position.marks[Cell::at(row - '1', column - '1')].excluded.insert(Digit(digit - '0'));
    return position;
}

} // namespace

std::vector<Position> examplesOf(Technique technique)
{
    std::vector<Position> examples;
    for (const std::string_view line : exampleLines) {
        if (line.substr(0, line.find(' ')) == idOf(technique))
            examples.push_back(parseExample(line));
    }
    return examples;
}

std::string toExampleLine(Technique technique, const Position& position)
{
    Grid entries;
    for (const Cell cell : every<Cell>)
        entries.set(cell, position.marks[cell].entry);

    std::ostringstream line;
    line << idOf(technique) << ' ' << toLine(position.givens) << ' ' << toLine(entries);
    for (const Cell cell : every<Cell>) {
        for (const Digit digit : position.marks[cell].excluded)
            line << ' ' << digit.symbol() << cell.row() + 1 << cell.column() + 1;
    }
    return line.str();
}

Position positionOf(const CandidateBoard& board)
{
    Position position;
    for (const Cell cell : every<Cell>) {
        if (board.givenCells().contains(cell))
            position.givens.set(cell, board.digits()[cell]);
        else if (board.blankCells().contains(cell))
            position.marks[cell].excluded =
                legalDigits(board.digits(), cell) - board.candidates(cell);
        else
            position.marks[cell].entry = board.digits()[cell];
    }
    return position;
}

} // namespace ninefold
