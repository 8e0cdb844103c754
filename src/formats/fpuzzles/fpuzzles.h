#pragma once

#include "formats/stages/find.h"

#include <QJsonObject>

/// The JSON of f-puzzles, which SudokuPad also opens. It can state every board that Ninefold has.
namespace ninefold::formats {

[[nodiscard]] bool isFPuzzles(const QJsonObject& object);
[[nodiscard]] Find readFPuzzles(const QJsonObject& document);
/// The lz-string in a link.
[[nodiscard]] Find readFPuzzlesCode(const QString& code);

/// On one line, with a title and the rules in words, which is all that SudokuPad shows of them.
[[nodiscard]] QString toFPuzzles(const Position& position, const QString& title);
/// Without any words, for where space is short.
[[nodiscard]] QString toBareFPuzzles(const Grid& givens);

} // namespace ninefold::formats
