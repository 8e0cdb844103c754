#pragma once

#include "core/layout.h"

#include <QJsonArray>

#include <optional>

/// The columns games.layout and games.kind, as docs/stored-data.md describes them. The classic 9x9
/// is a null string in both, and equal layouts have equal texts.
namespace ninefold {

/// A number that is no cell of the board gives the nearest that is one.
[[nodiscard]] Cell cellFromJson(const QJsonValue& number, const Layout& layout);
[[nodiscard]] QJsonArray cellsToJson(CellSet cells, int side);
/// Leaves out whatever is no cell of the board.
[[nodiscard]] CellSet cellsFromJson(const QJsonValue& numbers, int side);
/// In their order, and also those that no layout would accept.
[[nodiscard]] QJsonArray cluesToJson(const std::vector<Clue>& clues, int side);
/// Nothing if any has a kind or a field that is unknown, a cell off the board or a digit past it.
[[nodiscard]] std::optional<std::vector<Clue>> cluesFromJson(const QJsonValue& items, int side);

[[nodiscard]] QString layoutToText(const Layout& layout);
[[nodiscard]] std::optional<SharedLayout> layoutFromText(const QString& text);

[[nodiscard]] QString kindToText(PuzzleKind kind);
[[nodiscard]] std::optional<PuzzleKind> kindFromText(const QString& text);

} // namespace ninefold
