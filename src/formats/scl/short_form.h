#pragma once

#include <QJsonObject>

namespace ninefold::formats::scl {

/// SudokuPad shortens its JSON before it packs it into a link. Empty if the text is damaged.
[[nodiscard]] QJsonObject fromShortForm(const QString& text);

} // namespace ninefold::formats::scl
