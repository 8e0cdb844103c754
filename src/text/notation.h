#pragma once

#include "core/rules.h"

#include <QStringList>

#include <cstdint>
#include <optional>

// Cells, digits and numbers as programs write them. Never translated.

namespace ninefold {

/// On a 9x9 board `A1` to `I9`: the row's letter, in either case, then the column.
[[nodiscard]] std::optional<Cell> cellFromCoordinate(const QString& text, int side);

/// A number from 1 to `side`, without leading zeros.
[[nodiscard]] std::optional<int> ordinalFromText(const QString& text, int side);

/// The same, or one of the letters that stand for 10 to 16.
[[nodiscard]] std::optional<Digit> digitFromText(const QString& text, int side);

enum class RulesFor : std::uint8_t { Reading, Generating };

/// The rules that can be added to a puzzle that is read, or those that can be generated.
[[nodiscard]] QStringList ruleIds(RulesFor purpose);

/// The values of `--size` and `--rules`, either of which may be absent; or what is wrong with them.
[[nodiscard]] Result<PuzzleKind, QString> kindFromOptions(const std::optional<QString>& size,
                                                          const std::optional<QString>& rules,
                                                          RulesFor purpose);

/// Decimal digits only: no sign, space or prefix.
[[nodiscard]] std::optional<std::uint64_t> numberFromText(const QString& text);

/// Those of "row", "column", "region", "diagonal", "window" and "cage" that apply, in that order,
/// and then the keywords of any other broken rules.
[[nodiscard]] QStringList keywordsOf(const Conflicts& conflicts);

} // namespace ninefold
