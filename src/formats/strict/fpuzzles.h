#pragma once

#include "formats/stages/find.h"

#include <QJsonObject>

#include <string>

/// The JSON of f-puzzles, which SudokuPad also opens. It can state every board that Ninefold has.
namespace ninefold::formats {

[[nodiscard]] bool isFPuzzles(const QJsonObject& object);
[[nodiscard]] Find readFPuzzles(const QJsonObject& object);
/// The lz-string in a link.
[[nodiscard]] Find readFPuzzlesCode(const QString& code);

/// On one line.
[[nodiscard]] std::string toFPuzzles(const Position& position, const QString& title = {});

} // namespace ninefold::formats
