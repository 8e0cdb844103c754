#pragma once

#include "game/move.h"

#include <QString>

#include <optional>

/// The column moves.changes, as docs/stored-data.md describes it.
namespace ninefold {

[[nodiscard]] QString changesToText(const Move& move, const Layout& layout);
[[nodiscard]] std::optional<Move> moveFromText(Move::Kind kind, const QString& text,
                                               const Layout& layout);

} // namespace ninefold
