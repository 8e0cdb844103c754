#include "gui/kit/page_button.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"
#include "gui/keys.h"

#include <QKeyEvent>
#include <QPainter>
#include <limits>

namespace ninefold {
namespace {

QRect placeInWindow(const QWidget& widget)
{
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

/// How far `to` lies in that direction, where a step aside counts more. Nothing if it is not there.
std::optional<int> distanceToward(QPoint direction, QRect from, QRect to)
{
    if (direction.y() != 0) {
        for (QRect* rect : {&from, &to})
            *rect = QRect(rect->topLeft().transposed(), rect->size().transposed());
        direction = direction.transposed();
    }
    const int ahead = direction.x() > 0 ? to.left() - from.right() : from.left() - to.right();
    const int aside = std::max({0, to.top() - from.bottom(), from.top() - to.bottom()});
    if (ahead <= 0)
        return std::nullopt;
    return 8 * ahead + 32 * aside + std::abs(to.center().y() - from.center().y());
}

} // namespace

PageButton::PageButton(QWidget* parent) : QPushButton(parent)
{
    setAttribute(Qt::WA_Hover);
}

PageButton::PageButton(Look look, const QString& text, QWidget* parent) : PageButton(parent)
{
    setText(text);
    setLook(look);
}

void PageButton::setLook(Look look)
{
    m_look = look;
    setProperty("primary", look == Look::Primary);
    setCheckable(look == Look::Chip);
    setAutoExclusive(look == Look::Chip);
    setCursor(look == Look::Link ? Qt::PointingHandCursor : Qt::ArrowCursor);
    updateGeometry();
    update();
}

QSize PageButton::sizeHint() const
{
    const QSize label = fontMetrics().size(Qt::TextShowMnemonic, text());
    if (m_look == Look::Link)
        return label + QSize(8, 6);
    return label + QSize(30, m_look == Look::Chip ? 14 : 18);
}

void PageButton::paintEvent(QPaintEvent* event)
{
    if (m_look == Look::Plain || m_look == Look::Primary) {
        QPushButton::paintEvent(event);
        return;
    }

    const Theme& theme = currentTheme();
    QPainter painter(this);
    const QPen ring(theme.entry, 2);
    if (m_look == Look::Chip) {
        const QColor& fill = isChecked()    ? theme.sameDigit
                             : underMouse() ? theme.peer
                                            : theme.surface;
        drawRounded(painter, rect(), fill,
                    hasFocus() ? ring : QPen(isChecked() ? fill : theme.border), height() / 2.);
    } else if (hasFocus()) {
        drawRounded(painter, rect(), Qt::NoBrush, ring);
    }

    QFont face = font();
    face.setUnderline(m_look == Look::Link && underMouse());
    painter.setFont(face);
    const bool isAccented = m_look == Look::Link || isChecked();
    painter.setPen(!isEnabled() ? theme.note : isAccented ? theme.entry : theme.given);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextHideMnemonic, text());
}

void PageButton::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event))
        click();
    else if (const std::optional<QPoint> direction = arrowOf(*event))
        moveFocus(*direction);
    else
        QPushButton::keyPressEvent(event);
}

void PageButton::moveFocus(QPoint direction)
{
    PageButton* nearest = nullptr;
    int least = std::numeric_limits<int>::max();
    for (PageButton* other : window()->findChildren<PageButton*>()) {
        if (!other->isVisible() || !other->isEnabled() || other->focusPolicy() == Qt::NoFocus)
            continue;
        const auto distance =
            distanceToward(direction, placeInWindow(*this), placeInWindow(*other));
        if (distance && *distance < least) {
            least = *distance;
            nearest = other;
        }
    }
    if (nearest)
        nearest->setFocus(Qt::OtherFocusReason);
}

} // namespace ninefold
