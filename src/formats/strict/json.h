#pragma once

#include "formats/stages/find.h"
#include "formats/stages/line_source.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>

#include <optional>

namespace ninefold::formats {

/// Reads one object in the shape of Ninefold, f-puzzles, SudokuPad, Sudoku Coach or GNOME Sudoku,
/// or says how it is damaged. Nothing for any other text.
[[nodiscard]] std::optional<Find> readKnownJson(const QString& text);
/// Takes such an object, if it begins on the next line and has its lines to itself.
[[nodiscard]] std::optional<Find> takeKnownJson(LineSource& lines);
/// An object without such a key has nothing that only `readKnownJson` could read.
[[nodiscard]] bool isKeyOfKnownJson(QStringView key);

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

template <typename Digits>
[[nodiscard]] QJsonArray valuesOf(const Digits& digits)
{
    QJsonArray list;
    for (const Digit digit : digits)
        list.append(digit.value());
    return list;
}

/// As a list of numbers, unless there are none.
void insertDigits(QJsonObject& object, QStringView key, DigitSet digits);

/// Ninefold's own JSON holds all that is on a board. Nothing if the object is another program's.
[[nodiscard]] std::optional<Find> readOwnJson(const QJsonObject& object);
/// For text that is no valid JSON.
[[nodiscard]] bool looksLikeOwnProgress(const QString& text);
/// On one line.
[[nodiscard]] std::string toOwnJson(const Puzzle& puzzle);

} // namespace ninefold::formats
