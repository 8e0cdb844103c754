#pragma once

#include "render/theme.h"

#include <QFont>

#include <cstdint>

class QPalette;
class QWidget;

namespace ninefold {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };
enum class Contrast : std::uint8_t { Normal, High };

void installIcon();

/// Gives the application Ninefold's style and font. Call it once, before making any widget.
void installStyle();

/// Recolors every window.
void applyTheme(ThemeChoice choice, Contrast contrast = Contrast::Normal);

/// The theme in force. Ask when painting: a change of theme repaints every widget.
[[nodiscard]] const Theme& currentTheme();

/// The application's font in another size and weight.
[[nodiscard]] QFont pixelFont(qreal size, QFont::Weight weight);

/// Sets a label's text in one of the theme's inks, now and after any change of theme.
enum class Ink : std::uint8_t { Text, Quiet, Accent, Error, Premise, Success };
void setInk(QWidget* label, Ink ink);

} // namespace ninefold
