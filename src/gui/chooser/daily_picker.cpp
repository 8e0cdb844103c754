#include "gui/chooser/daily_picker.h"

#include "gui/appearance.h"
#include "storage/days.h"

#include <QPainter>
#include <QTextCharFormat>

#include <algorithm>
#include <array>
#include <utility>

namespace ninefold {
namespace {

void drawTick(QPainter& painter, QPointF center, qreal size)
{
    const std::array points{center + size * QPointF(-1, 0), center + size * QPointF(-0.3, 0.7),
                            center + size * QPointF(1, -0.7)};
    painter.setPen(QPen(currentTheme().entry, size / 2, Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(points.data(), points.size());
}

} // namespace

DailyPicker::DailyPicker(QWidget* parent) : QCalendarWidget(parent)
{
    setNavigationBarVisible(false);
    setVerticalHeaderFormat(NoVerticalHeader);
    setHorizontalHeaderFormat(SingleLetterDayNames);
    QTextCharFormat quiet;
    quiet.setForeground(currentTheme().note);
    quiet.setBackground(currentTheme().surface);
    setHeaderTextFormat(quiet);
    for (const Qt::DayOfWeek weekend : {Qt::Saturday, Qt::Sunday})
        setWeekdayTextFormat(weekend, quiet);
}

void DailyPicker::showDays(DailyCalendar calendar, Day today)
{
    m_calendar = std::move(calendar);
    setMaximumDate(toDate(today));
    setSelectedDate(toDate(today));
}

bool DailyPicker::isSolved(QDate date) const
{
    return m_calendar.isSolved(toDay(date));
}

QSize DailyPicker::sizeHint() const
{
    const int cell = fontMetrics().height() + 24;
    return {7 * cell, 7 * cell};
}

void DailyPicker::paintCell(QPainter* painter, const QRect& rect, QDate date) const
{
    const Theme& theme = currentTheme();
    painter->fillRect(rect, theme.surface);
    if (date.month() != monthShown())
        return;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    const QPointF center = QRectF(rect).center();
    const qreal radius = std::min(rect.width(), rect.height()) / 2. - 3;
    const bool isChosen = date == selectedDate();
    const bool hasFocus = isChosen && isAncestorOf(window()->focusWidget());

    painter->setPen(isChosen ? QPen(theme.entry, 2) : Qt::NoPen);
    painter->setBrush(isSolved(date) ? theme.sameDigit : theme.surface);
    if (hasFocus)
        painter->setBrush(theme.entry);
    painter->drawEllipse(center, radius, radius);
    if (isSolved(date))
        drawTick(*painter, center + radius * QPointF(0.88, -0.88), radius / 5);

    QFont number = font();
    number.setBold(date == maximumDate());
    painter->setFont(number);
    painter->setPen(hasFocus ? theme.cell : theme.given);
    painter->setOpacity(date > maximumDate() ? 0.4 : 1);
    painter->drawText(rect, Qt::AlignCenter, QString::number(date.day()));
    painter->restore();
}

} // namespace ninefold
