#pragma once

#include "formats/stages/find.h"

#include <QJsonObject>

/// SudokuPad's own format, which holds givens, regions and drawings, but no rule.
namespace ninefold::formats {

[[nodiscard]] bool isScl(const QJsonObject& object);
/// For text that is no valid JSON, which may be the shortened form.
[[nodiscard]] bool looksLikeScl(const QString& text);
[[nodiscard]] Find readScl(const QJsonObject& document);
/// JSON, or its shortened form.
[[nodiscard]] Find readSclText(const QString& text);
/// The lz-string in a link.
[[nodiscard]] Find readSclCode(const QString& code);

} // namespace ninefold::formats
