#include "gui/today/today_page.h"

#include "gui/kit/labels.h"
#include "gui/kit/wrap_layout.h"
#include "gui/session/session.h"
#include "gui/today/calendar_card.h"
#include "gui/today/continue_card.h"
#include "gui/today/daily_row.h"
#include "gui/today/next_lesson_card.h"
#include "storage/days.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>

namespace ninefold {
namespace {

constexpr int offerGap = 14;

int leastOfferWidth()
{
    return 26 * textUnit();
}

} // namespace

TodayPage::TodayPage(Session& session, QWidget* parent) : ScrollingPage(parent), m_session(session)
{
    addHeading();
    m_dailies = new DailyRow(session, content());
    column().addWidget(m_dailies);

    m_offers = new QWidget(content());
    m_continue = new ContinueCard(session, m_offers);
    m_lesson = new NextLessonCard(session, m_offers);
    auto* offers = new WrapLayout(offerGap, leastOfferWidth());
    m_offers->setLayout(offers);
    offers->addWidget(m_continue);
    offers->addWidget(m_lesson);
    column().addWidget(m_offers);
    column().addStretch(1);

    // A timer set for midnight would miss it while the computer sleeps.
    m_dateWatch.setInterval(std::chrono::seconds(1));
    connect(&m_dateWatch, &QTimer::timeout, this, &TodayPage::followDate);
}

void TodayPage::addHeading()
{
    m_title = makeLabel(TextStyle::Title, {}, content());
    m_title->setObjectName("dayTitle");
    m_streak = makeLabel(TextStyle::Quiet, {}, content());
    m_streak->setObjectName("streak");
    m_streak->setWordWrap(false);
    m_calendarLink = new PageButton(PageButton::Look::Link, tr("Calendar"), content());
    m_calendarLink->setObjectName("calendar");
    connect(m_calendarLink, &PageButton::clicked, this,
            [this] { isCalendarOpen() ? closeCalendar() : openCalendar(); });
    m_todayLink = new PageButton(PageButton::Look::Link, tr("Back to today"), content());
    connect(m_todayLink, &PageButton::clicked, this, [this] { chooseDay(m_marks.today); });

    auto* line = new WrapLayout(4);
    line->addWidget(m_streak);
    line->addWidget(m_calendarLink);
    line->addWidget(m_todayLink);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_title);
    words->addLayout(line);

    auto* week = new QHBoxLayout;
    week->setSpacing(0);
    for (int count = 0; count < 7; ++count) {
        auto* button = new DayButton(DayButton::Place::Week, content());
        connect(button, &DayButton::clicked, this, [this, button] { chooseDay(button->day()); });
        week->addWidget(button, 0, Qt::AlignTop);
        m_week << button;
    }
    week->addStretch();

    m_heading = new QHBoxLayout;
    m_heading->setSpacing(4);
    m_heading->addLayout(words, 1);
    m_heading->addLayout(week);
    column().addLayout(m_heading);
}

void TodayPage::enter(const PageTopic& /*topic*/)
{
    closeCalendar();
    m_marks.chosen = m_marks.today = today();
    refresh();
    m_dailies->focusNextToSolve();
    m_dateWatch.start();
}

void TodayPage::leave()
{
    m_dateWatch.stop();
}

bool TodayPage::stepBack()
{
    if (!isCalendarOpen() && m_marks.chosen == m_marks.today)
        return false;
    closeCalendar();
    chooseDay(m_marks.today);
    return true;
}

bool TodayPage::event(QEvent* event)
{
    // Another window may have played meanwhile.
    if (event->type() == QEvent::WindowDeactivate)
        m_wasInBackground = true;
    else if (event->type() == QEvent::WindowActivate && std::exchange(m_wasInBackground, false))
        refresh();
    return ScrollingPage::event(event);
}

void TodayPage::resizeEvent(QResizeEvent* event)
{
    ScrollingPage::resizeEvent(event);
    const QMargins margins = column().contentsMargins();
    const int room = width() - margins.left() - margins.right();
    fitHeading(room);
    const bool isCramped = room < 2 * leastOfferWidth() + offerGap || height() < 44 * textUnit();
    m_continue->setCompact(isCramped);
    m_lesson->setCompact(isCramped);
}

void TodayPage::refresh()
{
    m_marks.calendar = m_session.autosave.store().dailyCalendar();
    showDay(m_marks.chosen);
    m_continue->refresh();
    m_lesson->refresh();
    m_session.reminders.remindOfDaily();
}

void TodayPage::followDate()
{
    const Day before = std::exchange(m_marks.today, today());
    if (before == m_marks.today)
        return;
    const bool followsToday = m_marks.chosen == before || m_marks.chosen > m_marks.today;
    if (followsToday)
        m_marks.chosen = m_marks.today;
    refresh();
    if (followsToday && m_dailies->isAncestorOf(window()->focusWidget()))
        m_dailies->focusNextToSolve();
}

void TodayPage::showDay(Day day)
{
    m_marks.chosen = day;
    const QDate date = toDate(day);
    //: The heading of the Today page, as a format for QLocale::toString().
    const QString inThisYear = tr("dddd d MMMM");
    //: The same for a day of another year.
    const QString withYear = tr("ddd d MMMM yyyy");
    m_title->setText(QLocale().toString(
        date, date.year() == toDate(m_marks.today).year() ? inThisYear : withYear));
    m_streak->setText(streakText());
    m_todayLink->setVisible(day != m_marks.today);
    for (auto back = m_week.size(); DayButton * button : std::as_const(m_week))
        button->showDay(m_marks.today - std::chrono::days(--back), m_marks);
    if (isCalendarOpen())
        m_calendar->showDays(m_marks);
    m_dailies->showDay(day);
}

void TodayPage::chooseDay(Day day)
{
    showDay(day);
    m_dailies->focusNextToSolve();
}

void TodayPage::fitHeading(int room)
{
    const int besideWeek =
        room - static_cast<int>(m_week.size()) * m_week.first()->sizeHint().width();
    // Room for the longest date, so that the page does not jump from one day to the next.
    const auto fits = [besideWeek](TextStyle style) {
        return besideWeek >= 14 * fontOf(style).pixelSize();
    };
    m_title->setFont(fontOf(fits(TextStyle::Title) ? TextStyle::Title : TextStyle::Heading));
    m_heading->setDirection(fits(TextStyle::Heading) ? QBoxLayout::LeftToRight
                                                     : QBoxLayout::TopToBottom);
}

QString TodayPage::streakText() const
{
    if (const int days = m_marks.calendar.streak(m_marks.today).current; days > 0)
        return tr("%Ln day(s) in a row", nullptr, days);
    const Day yesterday = m_marks.today - std::chrono::days(1);
    if (!m_marks.calendar.isSolved(yesterday - std::chrono::days(1)))
        return tr("Solve one to start a streak");
    //: %1 is a weekday.
    return tr("Solve %1’s to keep your streak")
        .arg(QLocale().dayName(toDate(yesterday).dayOfWeek()));
}

bool TodayPage::isCalendarOpen() const
{
    return m_calendar && !m_calendar->isHidden();
}

void TodayPage::openCalendar()
{
    if (!m_calendar) {
        m_calendar = new CalendarCard(content());
        column().insertWidget(column().indexOf(m_offers), m_calendar);
        connect(m_calendar, &CalendarCard::reached, this, &TodayPage::showDay);
        connect(m_calendar, &CalendarCard::pressed, this, &TodayPage::chooseDay);
    }
    m_calendar->showDays(m_marks);
    m_offers->hide();
    m_calendar->show();
    m_calendarLink->setText(tr("Hide calendar"));
    m_calendar->focusChosenDay();
    scrollTo(m_calendar);
}

void TodayPage::closeCalendar()
{
    if (!isCalendarOpen())
        return;
    m_calendar->hide();
    m_offers->show();
    m_calendarLink->setText(tr("Calendar"));
}

} // namespace ninefold
