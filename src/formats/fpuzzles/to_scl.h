#pragma once

#include <QJsonObject>

namespace ninefold::formats::fpuzzles {

/// The puzzle as SudokuPad shows it, in that program's format: each clue is only a drawing, so
/// one that means something else than its key says is drawn all the same. The grid must be square.
[[nodiscard]] QJsonObject toScl(const QJsonObject& puzzle);

} // namespace ninefold::formats::fpuzzles
