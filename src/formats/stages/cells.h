#pragma once

#include "formats/stages/find.h"
#include "formats/stages/normalize.h"

#include <QStringView>

#include <span>
#include <vector>

namespace ninefold::formats {

/// The texts of cells, in order.
using Tokens = std::vector<QStringView>;

[[nodiscard]] constexpr bool isNumeral(QChar character)
{
    return character >= u'0' && character <= u'9';
}

[[nodiscard]] constexpr std::optional<Digit> digitOf(QChar character)
{
    return Digit::tryFrom(character.unicode() - u'0');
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
/// Whether the token can be one plain cell: a digit, a blank, `null` or the like.
[[nodiscard]] bool isPlainCell(QStringView token);
/// Nothing if the text has anything but the digits 1 to 9.
[[nodiscard]] std::optional<DigitSet> digitSetOf(QStringView text);
[[nodiscard]] Tokens symbolsOf(QStringView text);

/// One character a cell, with `+` before an entry; or nine characters a cell.
[[nodiscard]] PositionResult readSymbols(QStringView symbols);
/// One token a cell: digits and blanks, or lists of candidates.
[[nodiscard]] PositionResult readTokens(std::span<const QStringView> tokens);
/// Nine rows of nine tokens. A fault has the grid's row or cell, but no line.
[[nodiscard]] PositionResult readRows(std::span<const Tokens> rows);

/// Whether rows that `readRows` refuses were surely meant as a puzzle.
[[nodiscard]] bool resemblesPuzzle(std::span<const Tokens> rows);

} // namespace ninefold::formats
