#pragma once

#include "core/layout.h"

#include <QString>

#include <optional>

/// The columns games.layout and games.kind, as docs/stored-data.md describes them. The classic 9x9
/// is a null string in both, and equal layouts have equal texts.
namespace ninefold {

[[nodiscard]] QString layoutToText(const Layout& layout);
[[nodiscard]] std::optional<SharedLayout> layoutFromText(const QString& text);

[[nodiscard]] QString kindToText(PuzzleKind kind);
[[nodiscard]] std::optional<PuzzleKind> kindFromText(const QString& text);

} // namespace ninefold
