#pragma once

#include <QFont>
#include <QString>

class QLabel;
class QWidget;

namespace ninefold {

/// The sizes of text on a page, which all follow the application's font.
enum class TextStyle : std::uint8_t {
    /// The name of the page, or a large figure.
    Title,
    Heading,
    Strong,
    Body,
    /// A caption, in the quiet ink.
    Quiet,
};

[[nodiscard]] QFont fontOf(TextStyle style);
/// The height of the application's font in pixels, which is the unit of a page's lengths.
[[nodiscard]] int textUnit();
[[nodiscard]] bool hasLargeText();
/// Its text is plain, and wraps.
[[nodiscard]] QLabel* makeLabel(TextStyle style, const QString& text, QWidget* parent);

} // namespace ninefold
