#pragma once

#include <QString>

namespace ninefold::formats {

/// Stands for every dash that is longer than a hyphen.
inline constexpr char16_t longDash = u'–';

/// Without the `>` that mail and chat put before a quoted line, or a terminal's color codes.
[[nodiscard]] QString unquoted(QString line);

/// The ASCII character that a full-width form, a curly quote, a dot or a box-drawing character
/// stands for; any other is kept.
[[nodiscard]] QChar plainCharacter(QChar character);

/// In plain characters, and without the tags, entities, fences and escapes of HTML, BBCode and
/// Markdown. Spacing is kept.
[[nodiscard]] QString normalized(QString line);

} // namespace ninefold::formats
