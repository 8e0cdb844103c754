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

Result<Grid, LineError> parseLine(std::string_view text, SharedLayout layout)
{
    std::string symbols = ".0";
    for (const Digit digit : layout->digits())
        symbols += digit.symbol();

    text = trimmed(text);
    if (const std::size_t bad = text.find_first_not_of(symbols); bad != std::string_view::npos)
        return LineError{
            .code = LineError::Code::BadCharacter, .character = text[bad], .offset = bad};
    if (std::ssize(text) != layout->cellCount())
        return LineError{.code = LineError::Code::WrongLength, .length = text.size()};

    Grid grid(std::move(layout));
    for (std::size_t next = 0; const Cell cell : grid.layout().cells())
        grid.set(cell, grid.layout().digitFrom(static_cast<int>(symbols.find(text[next++])) - 1));
    return grid;
}

std::string inEnglish(const LineError& error)
{
    if (error.code == LineError::Code::WrongLength)
        return "A puzzle has 81 cells, not " + std::to_string(error.length) + '.';
    return "Character " + std::to_string(error.offset + 1)
           + " is neither a dot nor a digit of the board.";
}

std::string toLine(const Grid& grid, char blank)
{
    std::string line;
    line.reserve(static_cast<std::size_t>(grid.layout().cellCount()));
    for (const Cell cell : grid.layout().cells())
        line += grid.isBlank(cell) ? blank : grid.digitAt(cell).symbol();
    return line;
}

} // namespace ninefold
