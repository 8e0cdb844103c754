#include "gui/today/calendar_card.h"

#include "gui/kit/labels.h"
#include "storage/days.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <algorithm>

namespace ninefold {
namespace {

constexpr int mostMonths = 3;
constexpr int calendarMargin = 10;
constexpr int monthGap = 16;

QDate monthOf(Day day)
{
    const QDate date = toDate(day);
    return date.addDays(1 - date.day());
}

PageButton* makeTurnButton(const QString& arrow, const QString& name, QWidget* parent)
{
    auto* button = new PageButton(PageButton::Look::Plain, arrow, parent);
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setFont(fontOf(TextStyle::Heading));
    button->setFixedSize(MonthGrid::titleHeight(), MonthGrid::titleHeight());
    return button;
}

} // namespace

CalendarCard::CalendarCard(QWidget* parent)
    : Surface(parent), m_earlier(makeTurnButton("‹", tr("Earlier month"), this))
{
    setAccessibleName(tr("Calendar"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(calendarMargin, calendarMargin, calendarMargin, calendarMargin);
    row->setSpacing(0);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    for (int count = 0; count < mostMonths; ++count) {
        auto* month = new MonthGrid(this);
        row->addWidget(month, 1, Qt::AlignHCenter);
        for (DayButton* button : month->buttons()) {
            button->installEventFilter(this);
            connect(button, &DayButton::clicked, this,
                    [this, button] { emit pressed(button->day()); });
        }
        // The latest comes first, since it is always in view.
        m_months.prepend(month);
    }
    m_later = makeTurnButton("›", tr("Later month"), this);

    m_earlier->setObjectName("earlier");
    m_later->setObjectName("later");
    connect(m_earlier, &PageButton::clicked, this, [this] { turnBy(-1); });
    connect(m_later, &PageButton::clicked, this, [this] { turnBy(1); });
}

void CalendarCard::showDays(const DayMarks& marks)
{
    const DayMarks before = std::exchange(m_marks, marks);
    if (isHidden() || before.today != marks.today)
        m_lastMonth = monthOf(marks.today);
    if (isHidden() || before.today != marks.today || before.chosen != marks.chosen)
        turnToChosenDay();
    showMonths();
}

void CalendarCard::focusChosenDay()
{
    m_tabStop->setFocus(Qt::OtherFocusReason);
}

int CalendarCard::widthFor(int months) const
{
    return 2 * calendarMargin + months * (m_months.first()->sizeHint().width() + monthGap)
           - monthGap;
}

QSize CalendarCard::minimumSizeHint() const
{
    return {widthFor(1), Surface::minimumSizeHint().height()};
}

bool CalendarCard::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto day =
        dayAfterKey(static_cast<QKeyEvent*>(event)->key(), static_cast<DayButton*>(watched)->day());
    if (day && *day <= m_marks.today) {
        m_marks.chosen = *day;
        turnToChosenDay();
        showMonths();
        emit reached(*day);
    }
    return day.has_value();
}

std::optional<Day> CalendarCard::dayAfterKey(int key, Day from) const
{
    using std::chrono::days;
    using std::chrono::weeks;
    switch (key) {
    case Qt::Key_Left:
        return from - days(1);
    case Qt::Key_Right:
        return from + days(1);
    case Qt::Key_Up:
        return from - weeks(1);
    case Qt::Key_Down:
        return from + weeks(1);
    case Qt::Key_PageUp:
        return toDay(toDate(from).addMonths(-1));
    case Qt::Key_PageDown:
        return std::min(m_marks.today, toDay(toDate(from).addMonths(1)));
    case Qt::Key_Home:
        return toDay(monthOf(from));
    case Qt::Key_End:
        return m_marks.today;
    default:
        return std::nullopt;
    }
}

void CalendarCard::resizeEvent(QResizeEvent* /*event*/)
{
    // They lie over the ends of the months' titles, which leaves the days the whole width.
    m_earlier->move(calendarMargin, calendarMargin);
    m_earlier->raise();
    m_later->move(width() - calendarMargin - m_later->width(), calendarMargin);

    int months = mostMonths;
    while (months > 1 && widthFor(months) > width())
        --months;
    if (std::exchange(m_monthsInView, months) != months) {
        turnToChosenDay();
        showMonths();
    }
}

void CalendarCard::turnBy(int months)
{
    m_lastMonth = m_lastMonth.addMonths(months);
    showMonths();
}

void CalendarCard::turnToChosenDay()
{
    const QDate month = monthOf(m_marks.chosen);
    m_lastMonth = std::clamp(m_lastMonth, month, month.addMonths(m_monthsInView - 1));
}

void CalendarCard::showMonths()
{
    const bool hasLater = m_lastMonth < monthOf(m_marks.today);
    const bool isOnDay =
        qobject_cast<DayButton*>(window()->focusWidget()) && isAncestorOf(window()->focusWidget());
    // A button that is disabled would send its focus out of the calendar.
    if (!hasLater && m_later->hasFocus())
        m_earlier->setFocus();
    m_later->setEnabled(hasLater);

    const Day stop = std::clamp(m_marks.chosen, toDay(m_lastMonth.addMonths(1 - m_monthsInView)),
                                toDay(m_lastMonth.addMonths(1).addDays(-1)));
    for (int back = 0; MonthGrid * month : std::as_const(m_months)) {
        month->showMonth(m_lastMonth.addMonths(-back), m_marks);
        month->setVisible(back++ < m_monthsInView);
        for (DayButton* button : month->buttons()) {
            const bool isStop = !button->isHidden() && button->day() == stop;
            button->setFocusPolicy(isStop ? Qt::StrongFocus : Qt::NoFocus);
            if (isStop)
                m_tabStop = button;
        }
    }
    if (isOnDay)
        focusChosenDay();
}

} // namespace ninefold
