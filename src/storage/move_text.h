#pragma once

#include "game/move.h"

#include <QString>

#include <optional>

/// The column moves.changes, as docs/stored-data.md describes it.
namespace ninefold {

[[nodiscard]] QString changesToText(const std::vector<Move::Change>& changes);
[[nodiscard]] std::optional<std::vector<Move::Change>> changesFromText(const QString& text);

} // namespace ninefold
