#include "render/digit_face.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace ninefold {

QFont ninefoldFont()
{
    QFont font;
    font.setFamilies({"Inter", font.family()});
    return font;
}

DigitFace::DigitFace(qreal pixelSize, QFont::Weight weight) : m_font(ninefoldFont())
{
    m_font.setPixelSize(std::max(1, qRound(pixelSize)));
    m_font.setWeight(weight);
    m_font.setHintingPreference(QFont::PreferNoHinting);
    m_font.setStyleStrategy(QFont::NoSubpixelAntialias);
    m_height = QFontMetricsF(m_font).capHeight();
}

void DigitFace::draw(QPainter& painter, QPointF center, Digit digit, const QColor& ink) const
{
    const QChar symbol = QLatin1Char(digit.symbol());
    const qreal width = QFontMetricsF(m_font).horizontalAdvance(symbol);
    painter.setFont(m_font);
    painter.setPen(ink);
    painter.drawText(center + QPointF(-width / 2, m_height / 2), symbol);
}

} // namespace ninefold
