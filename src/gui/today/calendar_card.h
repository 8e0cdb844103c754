#pragma once

#include "gui/kit/tile.h"
#include "gui/today/month_grid.h"

namespace ninefold {

/// The days so far, in as many months as fit side by side. They are one stop for Tab. The arrows
/// go by a day or a week, Page Up and Page Down by a month, and End to today.
class CalendarCard : public Surface {
    Q_OBJECT

public:
    explicit CalendarCard(QWidget* parent);

    /// Turns to the chosen day where that has changed.
    void showDays(const DayMarks& marks);
    void focusChosenDay();

    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// A key has moved to this day.
    void reached(ninefold::Day day);
    void pressed(ninefold::Day day);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] int widthFor(int months) const;
    [[nodiscard]] std::optional<Day> dayAfterKey(int key, Day from) const;
    void turnBy(int months);
    void turnToChosenDay();
    void showMonths();

    DayMarks m_marks;
    PageButton* m_earlier;
    QList<MonthGrid*> m_months;
    PageButton* m_later = nullptr;
    int m_monthsInView = 1;
    /// The first day of the last month in view.
    QDate m_lastMonth;
    DayButton* m_tabStop = nullptr;
};

} // namespace ninefold
