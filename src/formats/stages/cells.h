#pragma once

#include "core/classic.h"
#include "formats/stages/find.h"
#include "formats/stages/normalize.h"

#include <QRegularExpression>
#include <QStringView>

#include <span>
#include <vector>

namespace ninefold::formats {

/// The classic side, as a count of cells or rows.
inline constexpr std::size_t nine = classic::side;
inline constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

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
    switch (character.unicode()) {
    case u'.':
    case u'0':
    case u'_':
    case u'*':
    case u'x':
    case u'X':
    case u'-':
    case u'?':
    case longDash:
        return true;
    default:
        return false;
    }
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

/// One character a cell, with `+` before an entry; or nine characters a cell.
[[nodiscard]] PositionResult readSymbols(QStringView symbols);
/// One token a cell: digits and blanks, or lists of candidates.
[[nodiscard]] PositionResult readTokens(std::span<const QStringView> tokens);
/// As many rows as each has tokens. A fault has the grid's row or cell, but no line.
[[nodiscard]] PositionResult readRows(std::span<const Tokens> rows);

/// Whether rows that `readRows` refuses were surely meant as a puzzle.
[[nodiscard]] bool resemblesPuzzle(std::span<const Tokens> rows);

} // namespace ninefold::formats
