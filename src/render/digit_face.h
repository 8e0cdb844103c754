#pragma once

#include <QFont>
#include <QPointF>

class QPainter;

namespace ninefold {

/// Inter, or the system's font where that is not installed.
[[nodiscard]] QFont ninefoldFont();

/// The same without hinting, so that a text has the same shape at any scale.
[[nodiscard]] QFont scalableFont(qreal pixelSize, QFont::Weight weight);

/// Whether the text may have emoji, which a PDF cannot embed as a font.
[[nodiscard]] bool needsPictureInPdf(const QString& text);

/// Draws digits centered on their ink. The size is in the painter's units, so it means the same
/// on a screen and on a printer.
class DigitFace {
public:
    DigitFace(qreal pixelSize, QFont::Weight weight);

    void draw(QPainter& painter, QPointF center, char symbol, const QColor& ink) const;
    void draw(QPainter& painter, QPointF center, const QString& text, const QColor& ink) const;

    [[nodiscard]] qreal widthOf(const QString& text) const;
    /// A line around what `draw` draws, which sets it off from what lies below.
    void drawHalo(QPainter& painter, QPointF center, const QString& text,
                  const QColor& color) const;

private:
    [[nodiscard]] QFont fontFor(const QString& text) const;
    [[nodiscard]] QPointF startOf(QPointF center, const QString& text) const;

    QFont m_font;
};

} // namespace ninefold
