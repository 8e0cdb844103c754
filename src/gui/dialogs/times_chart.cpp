#include "gui/dialogs/times_chart.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"
#include "gui/session/play_clock.h"

#include <QPainter>

#include <algorithm>

namespace ninefold {

void TimesChart::showTimes(const Statistics& statistics)
{
    constexpr std::ptrdiff_t mostBars = 40;
    const auto& times = statistics.times;
    m_times.assign(times.end() - std::min(mostBars, std::ssize(times)), times.end());
    m_median = statistics.median.value_or(Duration());

    QStringList spoken;
    for (const Duration time : m_times)
        spoken << clockText(time);
    setAccessibleName(tr("Latest times"));
    setAccessibleDescription(spoken.join(", "));
    update();
}

QSize TimesChart::minimumSizeHint() const
{
    return QSize(20, 7) * fontMetrics().height();
}

void TimesChart::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    drawRounded(painter, rect(), theme.cell, theme.border);
    painter.setPen(theme.note);
    if (m_times.empty()) {
        painter.drawText(rect(), Qt::AlignCenter, tr("Your times at this level will appear here."));
        return;
    }

    // An even number of minutes, so that the middle line has a round label too.
    using TwoMinutes = std::chrono::duration<Duration::rep, std::ratio<120>>;
    const Duration top =
        std::chrono::ceil<TwoMinutes>(std::max({std::ranges::max(m_times), m_median, Duration(1)}));
    const int line = fontMetrics().height();
    const int labelWidth = fontMetrics().horizontalAdvance(clockText(top)) + line;
    const QRectF plot = rect().adjusted(labelWidth + line / 2, 2 * line + 4, -line, -line);
    const auto heightOf = [&](Duration time) {
        return plot.bottom() - plot.height() * (std::chrono::duration<qreal>(time) / top);
    };

    painter.drawText(rect().adjusted(line, line / 2, -line, 0), Qt::AlignLeft, accessibleName());
    painter.drawText(rect().adjusted(line, line / 2, -line, 0), Qt::AlignRight,
                     tr("Dashed: the median, %1").arg(clockText(m_median)));
    for (const Duration mark : {Duration(), top / 2, top}) {
        const qreal y = heightOf(mark);
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme.border);
        painter.drawText(QRectF(0, y - line, labelWidth, 2 * line),
                         Qt::AlignRight | Qt::AlignVCenter, clockText(mark));
    }
    const qreal pitch = std::min(plot.width() / static_cast<qreal>(m_times.size()), 32.);
    qreal x = plot.left() + pitch * 0.15;
    for (const Duration time : m_times) {
        painter.fillRect(
            QRectF(QPointF(x, heightOf(time)), QPointF(x + pitch * 0.7, plot.bottom())),
            theme.entry);
        x += pitch;
    }
    painter.setPen(QPen(theme.given, 1, Qt::DashLine));
    painter.drawLine(QLineF(plot.left(), heightOf(m_median), plot.right(), heightOf(m_median)));
}

} // namespace ninefold
