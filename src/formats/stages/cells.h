#pragma once

#include "formats/stages/find.h"
#include "formats/stages/line_source.h"

#include <QRegularExpression>

#include <span>
#include <vector>

namespace ninefold::formats {

/// The classic side, as a count of cells or rows.
inline constexpr std::size_t nine = classic::side;
inline constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

/// From this many cells on, a word cannot be anything but an attempt at a puzzle.
inline constexpr qsizetype nearlyAll = 60;

/// A symbol for each digit of each cell.
inline constexpr int sukakuLength = classic::cellCount * classic::side;

/// The texts of cells, in order.
using Tokens = std::vector<QStringView>;

[[nodiscard]] constexpr bool isNumeral(QChar character)
{
    return character >= u'0' && character <= u'9';
}

[[nodiscard]] constexpr std::optional<Digit> digitOf(QChar character)
{
    return classic::digitFrom(character.unicode() - u'0');
}

[[nodiscard]] constexpr bool isBlankSymbol(QChar character)
{
    const char16_t code = character.unicode();
    return code == u'.' || code == u'0' || code == u'_' || code == u'*' || code == u'x'
           || code == u'X' || code == u'-' || code == u'?' || code == longDash;
}

[[nodiscard]] constexpr bool isCellSymbol(QChar character)
{
    return isNumeral(character) || isBlankSymbol(character);
}

/// One symbol for each set of blanks that may be mixed: `.` with `0`, `x` with `X`, all dashes.
[[nodiscard]] QChar blankStyleOf(QChar blank);
/// The style that most blanks of the text have; null if it has none.
[[nodiscard]] QChar usualBlank(QStringView text);

[[nodiscard]] qsizetype countCellSymbols(QStringView text);
[[nodiscard]] bool isAllCellSymbols(QStringView text);
/// A blank symbol, nothing, `null` or the like.
[[nodiscard]] bool isBlankCell(QStringView token);
/// Whether the token can be one plain cell: a digit, a blank, `null` or the like.
[[nodiscard]] bool isPlainCell(QStringView token);
/// Nothing if the text has anything but the digits 1 to 9.
[[nodiscard]] std::optional<DigitSet> digitSetOf(QStringView text);
[[nodiscard]] Tokens symbolsOf(QStringView text);

/// The views of `text` between its separators, of which none is empty.
template <typename Test>
[[nodiscard]] Tokens splitAt(QStringView text, Test isSeparator)
{
    Tokens words;
    for (auto start = text.begin(); start != text.end();) {
        const auto end = std::find_if(start, text.end(), isSeparator);
        if (end != start)
            words.emplace_back(start, end);
        start = std::find_if_not(end, text.end(), isSeparator);
    }
    return words;
}
/// Splits at spaces, punctuation that is never a cell, and Chinese prose.
[[nodiscard]] Tokens wordsOf(QStringView text);
/// The symbols of all the words.
[[nodiscard]] Tokens symbolsOf(const Tokens& words);

/// One character a cell, with `+` before an entry; or nine characters a cell.
[[nodiscard]] PositionResult readSymbols(QStringView symbols);
/// One token a cell: digits and blanks, or lists of candidates.
[[nodiscard]] PositionResult readTokens(std::span<const QStringView> tokens);
/// As many rows as each has tokens. A fault has the grid's row or cell, but no line.
[[nodiscard]] PositionResult readRows(std::span<const Tokens> rows);
/// The same with the line of each row. The fault is doubtful if the rows do not resemble a puzzle.
[[nodiscard]] Find findInRows(std::span<const Tokens> rows, std::span<const qint64> lines);

/// How readily a short text is taken for a small board, when it could be a piece of a larger one.
enum class Trust : std::uint8_t {
    /// Only if it has blanks and one solution.
    IfProper,
    /// Unless it is empty, as a dotted line is.
    IfNotEmpty,
    Always,
};

/// Nothing if no board has that many cells.
[[nodiscard]] std::optional<int> sideOf(qsizetype count);
/// Whether puzzles of this size, other than 9x9, are common.
[[nodiscard]] bool isUsualSide(qsizetype side);
/// A side such as 7 has no boxes, so its rows stand in for the regions until their map is read.
[[nodiscard]] bool awaitsRegions(const Layout& layout);
/// The same digits, symbols and marks in other regions.
[[nodiscard]] PositionResult withRegions(const Position& position, std::vector<CellSet> regions);
/// The labels of a row of regions or of columns, which stand apart or else are a character each.
[[nodiscard]] Tokens labelsIn(QStringView text);
/// The fault `OnlyRegions`, if the labels lie in patches about the size of a jigsaw's regions.
[[nodiscard]] std::optional<ReadError> readRegionMap(std::span<const QStringView> labels);
/// Also reads a map of regions, of any size. Nothing if the cells are more likely something else.
[[nodiscard]] std::optional<PositionResult> readOtherSize(std::span<const QStringView> cells,
                                                          Trust trust);
/// As many rows as each has cells.
[[nodiscard]] bool isSquare(std::span<const Tokens> rows);

} // namespace ninefold::formats
