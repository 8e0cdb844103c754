#pragma once

#include "formats/stages/cells.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace ninefold::formats {

/// Cuts each row into cells in the one way that suits them all: at a delimiter, at spaces, or
/// after every character. The tokens are views of `rows`.
[[nodiscard]] std::vector<Tokens> splitRows(const QStringList& rows);

/// For nine rows with spaces for blanks, where only its column says which cell a digit is in.
/// Fails with the row, from 1, that does not line up.
[[nodiscard]] Result<std::vector<Tokens>, int> splitByColumn(const QStringList& rows);

/// The rows without the labels at their start or end; nothing if they have none.
[[nodiscard]] std::optional<QStringList> withoutLeadingLabels(QStringList rows);
[[nodiscard]] std::optional<QStringList> withoutTrailingLabels(QStringList rows);

} // namespace ninefold::formats
