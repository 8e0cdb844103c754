#include "render/digit_face.h"

#include "render/bundle.h"
#include "render/shapes.h"

#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainterPath>

#include <algorithm>
#include <mutex>

namespace ninefold {

QFont ninefoldFont()
{
    static std::once_flag installed;
    std::call_once(installed, installBundledFonts);
    QFont font;
    font.setFamilies({"Inter", font.family()});
    return font;
}

QFont scalableFont(qreal pixelSize, QFont::Weight weight)
{
    QFont font = ninefoldFont();
    font.setPixelSize(std::max(1, qRound(pixelSize)));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

bool needsPictureInPdf(const QString& text)
{
    return std::ranges::any_of(text, [](QChar unit) {
        return unit.isSurrogate() || (unit.row() > 0 && unit.category() == QChar::Symbol_Other);
    });
}

DigitFace::DigitFace(qreal pixelSize, QFont::Weight weight)
    : m_font(scalableFont(pixelSize, weight))
{
}

void DigitFace::draw(QPainter& painter, QPointF center, char symbol, const QColor& ink) const
{
    draw(painter, center, QString(QLatin1Char(symbol)), ink);
}

void DigitFace::draw(QPainter& painter, QPointF center, const QString& text,
                     const QColor& ink) const
{
    painter.setFont(fontFor(text));
    painter.setPen(ink);
    painter.drawText(startOf(center, text), text);
}

qreal DigitFace::widthOf(const QString& text) const
{
    return -2 * startOf({}, text).x();
}

void DigitFace::drawHalo(QPainter& painter, QPointF center, const QString& text,
                         const QColor& color) const
{
    const QPen pen(color, 0.15 * m_font.pixelSize(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    const Smooth smooth(painter);
    // Whoever shows an SVG chooses the font, and the halo must follow that one's letters.
    if (painter.paintEngine()->type() == QPaintEngine::SVG) {
        painter.setFont(fontFor(text));
        painter.setPen(pen);
        painter.drawText(startOf(center, text), text);
        return;
    }
    QPainterPath letters;
    letters.addText(startOf(center, text), fontFor(text), text);
    painter.strokePath(letters, pen);
}

QFont DigitFace::fontFor(const QString& text) const
{
    constexpr char16_t asEmoji = 0xfe0f;
    // Qt would take any font that has the character, though rules may name an emoji's color.
    const bool isEmoji = text.size() > 1 && (text[1].isSurrogate() || text[1] == asEmoji)
                         && std::ranges::all_of(text, &QChar::row);
    if (!isEmoji)
        return m_font;
    QFont font = m_font;
    font.setFamilies(QStringList{"Noto Color Emoji", "Segoe UI Emoji"} + font.families());
    return font;
}

QPointF DigitFace::startOf(QPointF center, const QString& text) const
{
    // Measured only here: that loads the font, which a face that draws nothing can do without.
    const QFontMetricsF metrics(m_font);
    // A string is shaped to be measured, which costs as much as drawing it. A character is not.
    const qreal width = text.size() == 1 ? metrics.horizontalAdvance(text.front())
                                         : QFontMetricsF(fontFor(text)).horizontalAdvance(text);
    return center + QPointF(-width, metrics.capHeight()) / 2;
}

} // namespace ninefold
