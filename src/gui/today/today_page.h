#pragma once

#include "gui/pages/page.h"
#include "gui/today/day_button.h"

#include <QTimer>

class QBoxLayout;
class QLabel;

namespace ninefold {

class CalendarCard;
class ContinueCard;
class DailyRow;
class NextLessonCard;

/// The puzzles of today or of an earlier day, the streak, and what else there is to go on with.
class TodayPage : public ScrollingPage {
    Q_OBJECT

public:
    TodayPage(Session& session, QWidget* parent);

    void enter(const PageTopic& topic) override;
    void leave() override;
    bool stepBack() override;

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addHeading();
    /// Reads all anew, and leaves the focus where it is.
    void refresh();
    void followDate();
    void showDay(Day day);
    void chooseDay(Day day);
    void fitHeading(int room);
    [[nodiscard]] QString streakText() const;
    [[nodiscard]] bool isCalendarOpen() const;
    void openCalendar();
    void closeCalendar();

    Session& m_session;
    DayMarks m_marks;
    QBoxLayout* m_heading = nullptr;
    QLabel* m_title = nullptr;
    QLabel* m_streak = nullptr;
    PageButton* m_calendarLink = nullptr;
    PageButton* m_todayLink = nullptr;
    QList<DayButton*> m_week;
    DailyRow* m_dailies = nullptr;
    QWidget* m_offers = nullptr;
    ContinueCard* m_continue = nullptr;
    NextLessonCard* m_lesson = nullptr;
    /// Made when it is first opened. It takes the place of the offers.
    CalendarCard* m_calendar = nullptr;
    QTimer m_dateWatch;
    bool m_wasInBackground = false;
};

} // namespace ninefold
