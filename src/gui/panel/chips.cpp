#include "gui/panel/chips.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"

#include <QPainter>

#include <algorithm>

namespace ninefold {

Chips::Chips(QWidget* parent) : QWidget(parent)
{
    QFont strong;
    strong.setWeight(QFont::DemiBold);
    strong.setWordSpacing(2);
    setFont(strong);
}

void Chips::setChips(const std::vector<Message::Chip>& chips)
{
    m_chips = chips;
    setVisible(!chips.empty());
    updateGeometry();
    update();
}

int Chips::heightForWidth(int width) const
{
    return m_chips.empty() ? 0 : rectOf(static_cast<int>(m_chips.size()) - 1, width).bottom() + 1;
}

void Chips::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    for (int index = 0; const Message::Chip& chip : m_chips) {
        const QRect place = rectOf(index++, width());
        drawRounded(painter, place, chip.isStruck ? theme.window : theme.sameDigit, Qt::NoPen);
        QFont face = font();
        face.setStrikeOut(chip.isStruck);
        face.setWeight(chip.isStruck ? QFont::Normal : QFont::DemiBold);
        painter.setFont(face);
        painter.setPen(chip.isStruck ? theme.note : theme.given);
        painter.drawText(place, Qt::AlignCenter, chip.text);
    }
}

QRect Chips::rectOf(int index, int width) const
{
    constexpr int gap = 5;
    const QFontMetrics metrics = fontMetrics();
    int widest = 0;
    for (const Message::Chip& chip : m_chips)
        widest = std::max(widest, metrics.horizontalAdvance(chip.text));
    const QSize size(widest + metrics.height(), metrics.height() + 8);
    const int columns = std::max(1, (width + gap) / (size.width() + gap));
    return {QPoint(index % columns * (size.width() + gap), index / columns * (size.height() + gap)),
            size};
}

} // namespace ninefold
