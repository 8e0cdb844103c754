#pragma once

#include <QFont>
#include <QRectF>

class QPainter;

/// Text on paper and in pictures.
namespace ninefold {

// Fonts come in whole pixels only, so painting is in dots far finer than a millimeter.
inline constexpr qreal dotsPerInch = 1200;
inline constexpr qreal dotsPerMillimeter = dotsPerInch / 25.4;
inline constexpr qreal dotsPerPoint = dotsPerInch / 72;

/// A text shrinks to this many points before it wraps further, or is cut short.
inline constexpr qreal smallPrint = 7;

[[nodiscard]] QRectF inDots(const QRectF& millimeters);
[[nodiscard]] QFont paperFont(qreal points, QFont::Weight weight = QFont::Normal);
/// Shaping swaps a hyphen or a times sign between digits for a raised one, which is lost when it is
/// copied from a PDF.
[[nodiscard]] QFont unshaped(QFont font);
/// The font, made smaller until the text is at most `width` wide or the font has `leastPoints`.
[[nodiscard]] QFont shrunkFor(const QString& text, qreal width, QFont font,
                              qreal leastPoints = smallPrint);

/// One line, cut short where it would leave its place. Returns the width that it took.
qreal drawLine(QPainter& painter, const QRectF& place, Qt::Alignment alignment, const QFont& font,
               const QString& text);
/// Wraps and shrinks the text until it fits; only then is it cut short.
void drawFitted(QPainter& painter, const QRectF& place, Qt::Alignment alignment, QFont font,
                const QString& text);
/// What `drawFitted` needs in order to keep the font as it is.
[[nodiscard]] qreal wrappedHeightOf(const QString& text, qreal width, const QFont& font);

} // namespace ninefold
