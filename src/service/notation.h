#pragma once

#include "core/rules.h"

#include <QStringList>
#include <QStringView>

#include <cstdint>
#include <optional>

/// The notation that the service and the command line share. Never translated.
namespace ninefold::service {

/// `A1` to `I9`: the row's letter, in either case, then the column.
[[nodiscard]] std::optional<Cell> cellFromCoordinate(QStringView text);

/// Exactly one of `1` to `9`.
[[nodiscard]] std::optional<Digit> digitFromText(QStringView text);

/// Decimal digits only: no sign, space or prefix.
[[nodiscard]] std::optional<std::uint64_t> numberFromText(const QString& text);

/// Those of "row", "column" and "region" that apply, in that order.
[[nodiscard]] QStringList keywordsOf(Conflicts conflicts);

} // namespace ninefold::service
