#include "gui/panel/digit_button.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"
#include "render/digit_face.h"

#include <QStyleOptionButton>
#include <QStylePainter>

namespace ninefold {

DigitButton::DigitButton(Digit digit, QWidget* parent) : QPushButton(parent), m_digit(digit)
{
    setObjectName(QString("digit") + digit.symbol());
    setAccessibleName(QString::number(digit.value()));
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void DigitButton::setState(const State& state)
{
    if (const QString left = tr("%n left", nullptr, state.remaining);
        left != accessibleDescription())
        setAccessibleDescription(left);
    if (std::exchange(m_state, state) != state)
        update();
}

void DigitButton::paintEvent(QPaintEvent* /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    option.state.setFlag(QStyle::State_On, m_state.isHeld);
    painter.drawControl(QStyle::CE_PushButtonBevel, option);

    const Theme& theme = currentTheme();
    const QPointF center = QRectF(rect()).center();
    const qreal size = std::min(height() * 0.55, QFontInfo(font()).pixelSize() * 2.1);
    if (m_state.mode == InputMode::Color) {
        drawRounded(painter, rect().adjusted(5, 5, -5, -5), theme.playerFills[m_digit], Qt::NoPen);
        DigitFace(size * 0.6, QFont::Normal).draw(painter, center, m_digit, theme.given);
        return;
    }
    const QColor idle = palette().color(QPalette::Disabled, QPalette::ButtonText);
    const bool active = isEnabled() && m_state.remaining > 0;
    if (m_state.mode == InputMode::Digit)
        DigitFace(size, QFont::Medium).draw(painter, center, m_digit, active ? theme.entry : idle);
    else
        DigitFace(size * 0.7, QFont::Normal)
            .draw(painter, center, m_digit, active ? theme.note : idle);
    if (isEnabled())
        paintRemaining(painter, std::max(9., size * 0.38));
}

void DigitButton::paintRemaining(QPainter& painter, qreal size) const
{
    const QPointF corner(width() - size, size * 1.15);
    if (const auto count = Digit::tryFrom(m_state.remaining)) {
        DigitFace(size, QFont::Normal).draw(painter, corner, *count, currentTheme().note);
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(corner);
    painter.scale(size / 11, size / 11);
    painter.setPen(QPen(currentTheme().note, 1.2));
    painter.drawPolyline(QPolygonF({{-4, 0}, {-1.5, 2.5}, {4, -3}}));
}

} // namespace ninefold
