#include "core/line.h"

namespace ninefold {
namespace {

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view whiteSpace = " \t\n\r\f\v";
    const std::size_t start = text.find_first_not_of(whiteSpace);
    if (start == std::string_view::npos)
        return {};
    return text.substr(start, text.find_last_not_of(whiteSpace) - start + 1);
}

} // namespace

Result<Grid, LineError> parseLine(std::string_view text)
{
    text = trimmed(text);
    if (const std::size_t bad = text.find_first_not_of(".0123456789");
        bad != std::string_view::npos)
        return LineError{
            .code = LineError::Code::BadCharacter, .character = text[bad], .offset = bad};
    if (text.size() != Cell::count)
        return LineError{.code = LineError::Code::WrongLength, .length = text.size()};

    Grid grid;
    for (const Cell cell : every<Cell>)
        grid.set(cell, Digit::tryFrom(text[static_cast<std::size_t>(cell.index())] - '0'));
    return grid;
}

std::string toLine(const Grid& grid, char blank)
{
    std::string line;
    line.reserve(Cell::count);
    for (const Cell cell : every<Cell>)
        line += grid.isBlank(cell) ? blank : grid.digitAt(cell).symbol();
    return line;
}

} // namespace ninefold
