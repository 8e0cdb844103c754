#pragma once

#include "game/statistics.h"

#include <QCalendarWidget>

namespace ninefold {

/// A month of daily puzzles: the solved days are ticked, and those still to come cannot be chosen.
class DailyPicker : public QCalendarWidget {
    Q_OBJECT

public:
    explicit DailyPicker(QWidget* parent = nullptr);

    void showDays(DailyCalendar calendar, Day today);
    [[nodiscard]] bool isSolved(QDate date) const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintCell(QPainter* painter, const QRect& rect, QDate date) const override;

private:
    DailyCalendar m_calendar;
};

} // namespace ninefold
