#include "gui/progress/year_chart.h"

#include "gui/appearance.h"
#include "gui/session/game_words.h"
#include "storage/days.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <array>

namespace ninefold {
namespace {

constexpr int weeksShown = 53;
constexpr int daysOfAWeek = 7;
constexpr std::chrono::days nextDay(1);

Day firstDayOfYearUpTo(Day last)
{
    const int intoWeek = daysIntoWeek(toDate(last).dayOfWeek());
    return last - std::chrono::days(intoWeek) - std::chrono::weeks(weeksShown - 1);
}

QColor shadeFor(int wins)
{
    constexpr std::array strengths{0.13F, 0.38F, 0.68F, 1.F};
    QColor shade = wins > 0 ? currentTheme().entry : currentTheme().note;
    shade.setAlphaF(strengths.at(std::min<std::size_t>(wins, strengths.size() - 1)));
    return shade;
}

} // namespace

YearChart::YearChart(std::map<Day, int> wins, Day today, QWidget* parent)
    : QWidget(parent), m_wins(std::move(wins)), m_today(today), m_first(firstDayOfYearUpTo(today))
{
    std::erase_if(m_wins,
                  [this](const auto& day) { return day.first < m_first || day.first > m_today; });
    setAccessibleName(tr("Puzzles solved on each day of the year"));
    setAccessibleDescription(summary());
}

QString YearChart::summary() const
{
    int puzzles = 0;
    for (const auto& [day, count] : m_wins)
        puzzles += count;
    //: %1 is a number of puzzles, and %2 a number of days.
    return tr("%1 on %2")
        .arg(tr("%Ln puzzle(s)", nullptr, puzzles),
             tr("%n day(s)", nullptr, static_cast<int>(m_wins.size())));
}

int YearChart::heightForWidth(int width) const
{
    return width * daysOfAWeek / weeksShown + fontMetrics().height() + 2;
}

bool YearChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    for (Day day = m_first; day <= m_today; day += nextDay) {
        if (squareOf(day).contains(help->pos()))
            QToolTip::showText(help->globalPos(),
                               GameWords::date(day) + " · "
                                   + tr("%Ln puzzle(s)", nullptr, winsOn(day)),
                               this, squareOf(day).toRect());
    }
    return true;
}

void YearChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(pixelFont(fontInfo().pixelSize() * 0.88, QFont::Normal));
    qreal labelEnd = -1;
    for (Day day = m_first; day <= m_today; day += nextDay) {
        const QRectF square = squareOf(day);
        painter.setPen(Qt::NoPen);
        painter.setBrush(shadeFor(winsOn(day)));
        painter.drawRoundedRect(square, square.width() / 4, square.width() / 4);

        const QDate date = toDate(day);
        if (date.day() != 1 || square.left() <= labelEnd)
            continue;
        const QString month = QLocale().standaloneMonthName(date.month(), QLocale::ShortFormat);
        labelEnd = square.left() + painter.fontMetrics().horizontalAdvance(month + ' ');
        painter.setPen(currentTheme().note);
        if (labelEnd <= width())
            painter.drawText(QRectF(square.left(), 0, width(), height()), Qt::AlignBottom, month);
    }
}

QRectF YearChart::squareOf(Day day) const
{
    const qreal pitch = width() / qreal(weeksShown);
    const auto number = static_cast<int>((day - m_first).count());
    const QPointF place(QPoint(number / daysOfAWeek, number % daysOfAWeek));
    return {place * pitch, QSizeF(0.82, 0.82) * pitch};
}

int YearChart::winsOn(Day day) const
{
    const auto found = m_wins.find(day);
    return found == m_wins.end() ? 0 : found->second;
}

} // namespace ninefold
