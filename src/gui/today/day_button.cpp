#include "gui/today/day_button.h"

#include "gui/appearance.h"
#include "gui/calm_controls.h"
#include "gui/calm_style.h"
#include "gui/kit/labels.h"
#include "render/shapes.h"
#include "storage/days.h"

#include <QPainter>

namespace ninefold {

DayButton::DayButton(Place place, QWidget* parent) : PageButton(parent), m_place(place) {}

void DayButton::showDay(Day day, const DayMarks& marks)
{
    m_day = day;
    m_isSolved = marks.calendar.isSolved(day);
    m_isToday = day == marks.today;
    m_isChosen = day == marks.chosen;
    setEnabled(day <= marks.today);

    QStringList words{QLocale().toString(toDate(day), QLocale::LongFormat)};
    if (m_isToday)
        words << tr("today");
    if (isEnabled())
        words << (m_isSolved ? tr("solved") : tr("not solved"));
    if (m_isChosen)
        words << tr("shown");
    setAccessibleName(words.join(", "));
    update();
}

int DayButton::captionHeight() const
{
    return m_place == Place::Week ? qRound(1.35 * textUnit()) : 0;
}

QSize DayButton::sizeHint() const
{
    const int side = qRound(1.65 * textUnit()) + 14;
    return {side, side + captionHeight()};
}

bool DayButton::hitButton(const QPoint& point) const
{
    return rect().contains(point);
}

void DayButton::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus() || (underMouse() && isEnabled()))
        drawRounded(painter, rect(), theme.peer,
                    hasFocus() ? QPen(theme.entry, 2) : QPen(theme.border));

    // The rail's two fonts serve here too, since each further one slows the start.
    painter.setFont(pixelFont(0.92 * textUnit(), m_isToday ? QFont::DemiBold : QFont::Normal));
    if (m_place == Place::Week) {
        painter.setPen(m_isToday ? theme.given : theme.note);
        painter.drawText(QRect(0, 2, width(), captionHeight()), Qt::AlignCenter,
                         QLocale().dayName(toDate(m_day).dayOfWeek(), QLocale::ShortFormat));
    }

    const QRectF area = QRectF(rect()).adjusted(0, captionHeight(), 0, 0);
    const qreal radius = std::min(area.width(), area.height()) / 2 - 4.5;
    if (m_isChosen && !hasFocus()) {
        painter.setPen(QPen(theme.entry, 2));
        painter.drawEllipse(area.center(), radius + 3, radius + 3);
    }
    paintDisc(painter, area.center(), radius);
}

void DayButton::paintDisc(QPainter& painter, QPointF center, qreal radius) const
{
    const Theme& theme = currentTheme();
    const bool isInWeek = m_place == Place::Week;
    if (m_isSolved || isInWeek) {
        painter.setPen(m_isSolved ? theme.success : theme.thinLine);
        painter.setBrush(m_isSolved ? theme.success : theme.surface);
        painter.drawEllipse(center, radius, radius);
    }
    if (m_isSolved && isInWeek) {
        drawCheckMark(painter, squareAround(center, 0.75 * radius), theme.surface);
        return;
    }
    if (m_isSolved) {
        drawCheckMark(painter, squareAround(center + QPointF(0, 0.56 * radius), 0.42 * radius),
                      theme.surface);
        center.ry() -= 0.16 * radius;
    }

    painter.setPen(m_isSolved ? theme.surface : theme.given);
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    painter.drawText(squareAround(center, radius), Qt::AlignCenter,
                     QString::number(toDate(m_day).day()));
}

} // namespace ninefold
