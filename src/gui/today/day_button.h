#pragma once

#include "game/statistics.h"
#include "gui/kit/page_button.h"

namespace ninefold {

/// What the week and the calendar show.
struct DayMarks {
    DailyCalendar calendar;
    Day today;
    /// The day whose puzzles are on the page.
    Day chosen;
};

/// One day as a disc, which is filled and ticked once a puzzle of that day is solved.
class DayButton : public PageButton {
    Q_OBJECT

public:
    enum class Place : std::uint8_t {
        /// Under the name of its weekday.
        Week,
        Month,
    };

    DayButton(Place place, QWidget* parent);

    /// A day that is still to come is disabled.
    void showDay(Day day, const DayMarks& marks);
    [[nodiscard]] Day day() const { return m_day; }

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    [[nodiscard]] bool hitButton(const QPoint& point) const override;

private:
    [[nodiscard]] int captionHeight() const;
    void paintDisc(QPainter& painter, QPointF center, qreal radius) const;

    Place m_place;
    Day m_day;
    bool m_isSolved = false;
    bool m_isToday = false;
    bool m_isChosen = false;
};

} // namespace ninefold
