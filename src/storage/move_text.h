#pragma once

#include "game/move.h"

#include <QString>

#include <optional>

/// The column `changes` of the moves and the journal, as docs/stored-data.md describes it.
namespace ninefold::rows {

[[nodiscard]] QString changesToText(const Move& move, const Layout& layout);
/// Nothing unless the text is just what `changesToText` writes for some move on that layout.
[[nodiscard]] std::optional<Move> moveFromText(Move::Kind kind, const QString& text,
                                               const Layout& layout);

} // namespace ninefold::rows
