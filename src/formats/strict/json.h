#pragma once

#include "formats/stages/find.h"
#include "formats/stages/line_source.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>

#include <optional>

namespace ninefold::formats {

/// Of unused data, in a message.
inline constexpr qsizetype longestQuote = 200;

/// Takes the object that begins on the next line, if it is valid JSON in the shape of Ninefold,
/// f-puzzles, SudokuPad, Sudoku Coach or GNOME Sudoku.
[[nodiscard]] std::optional<Find> takeKnownJson(LineSource& lines);

/// False for what a format writes when a field is not in use: null, false, or anything empty.
[[nodiscard]] bool isSet(const QJsonValue& value);
/// The keys that are set, and that the pattern does not match.
[[nodiscard]] QStringList keysBeside(const QJsonObject& object, const QRegularExpression& known);
/// Tells the find what was not used: keys of its document, or other words. A key may also state a
/// rule, as `"variant": "diagonal"` does.
[[nodiscard]] Find withUnused(Find find, const QJsonObject& document, QStringList unused);
/// A string, or a number written out.
[[nodiscard]] QString textIn(const QJsonValue& value);
/// A number, or a string that holds one.
[[nodiscard]] int numberIn(const QJsonValue& value, int otherwise = 0);
/// Numbers that are no digits of the board are left out.
[[nodiscard]] DigitSet digitsIn(const QJsonValue& list, const Layout& layout);
[[nodiscard]] QJsonArray valuesOf(const std::vector<Digit>& digits);
/// As a list of numbers, unless there are none.
void insertDigits(QJsonObject& object, QStringView key, DigitSet digits);

/// Ninefold's own JSON holds all that is on a board. Nothing if the object is another program's.
[[nodiscard]] std::optional<Find> readOwnJson(const QJsonObject& object);
/// On one line.
[[nodiscard]] std::string toOwnJson(const Puzzle& puzzle);

} // namespace ninefold::formats
