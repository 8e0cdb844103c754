#include "gui/today/month_grid.h"

#include "gui/kit/labels.h"
#include "storage/days.h"

#include <QGridLayout>
#include <QLabel>

namespace ninefold {
namespace {

constexpr int weekLength = 7;
constexpr int mostWeeks = 6;

} // namespace

MonthGrid::MonthGrid(QWidget* parent)
    : QWidget(parent), m_title(makeLabel(TextStyle::Strong, {}, this))
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    m_title->setObjectName("month");
    m_title->setAlignment(Qt::AlignCenter);
    m_title->setWordWrap(false);
    m_title->setFixedHeight(titleHeight());
    grid->addWidget(m_title, 0, 0, 1, weekLength);

    for (int dayOfWeek = Qt::Monday; dayOfWeek <= Qt::Sunday; ++dayOfWeek) {
        QLabel* name =
            makeLabel(TextStyle::Quiet, QLocale().dayName(dayOfWeek, QLocale::NarrowFormat), this);
        name->setAccessibleName(QLocale().dayName(dayOfWeek));
        name->setAlignment(Qt::AlignCenter);
        name->setWordWrap(false);
        grid->addWidget(name, 1, daysIntoWeek(dayOfWeek));
    }
    for (int place = 0; place < mostWeeks * weekLength; ++place) {
        auto* button = new DayButton(DayButton::Place::Month, this);
        // Every month is as high as the longest, so nothing moves as they are turned.
        QSizePolicy policy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        policy.setRetainSizeWhenHidden(true);
        button->setSizePolicy(policy);
        grid->addWidget(button, 2 + place / weekLength, place % weekLength);
        m_buttons << button;
    }
}

int MonthGrid::titleHeight()
{
    return textUnit() + 18;
}

void MonthGrid::showMonth(QDate first, const DayMarks& marks)
{
    //: A month of the calendar, as a format for QLocale::toString().
    m_title->setText(QLocale().toString(first, tr("MMMM yyyy")));
    QDate date = first.addDays(-daysIntoWeek(first.dayOfWeek()));
    for (DayButton* button : std::as_const(m_buttons)) {
        button->showDay(toDay(date), marks);
        button->setVisible(date.month() == first.month());
        date = date.addDays(1);
    }
}

} // namespace ninefold
