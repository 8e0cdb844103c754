#include "gui/progress/times_chart.h"

#include "gui/appearance.h"
#include "gui/session/game_words.h"
#include "gui/session/play_clock.h"
#include "storage/days.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace ninefold {
namespace {

/// Three lines at round times, between which all the times lie.
struct TimeScale {
    Duration low{};
    Duration step{};

    [[nodiscard]] Duration high() const { return low + 2 * step; }
};

TimeScale scaleFor(std::span<const Win> wins)
{
    const auto [fastest, slowest] = std::ranges::minmax(wins, {}, &Win::time);
    const Duration range = slowest.time - fastest.time;
    const Duration unit =
        range > std::chrono::minutes(2) ? std::chrono::seconds(60) : std::chrono::seconds(15);
    const Duration low = fastest.time / unit * unit;
    return {low, ((slowest.time - low) / (2 * unit) + 1) * unit};
}

/// Each point becomes a mean of all, in which the nearer ones weigh more.
QPolygonF smoothed(const QPolygonF& points, qreal reach)
{
    QPolygonF line;
    for (const QPointF& point : points) {
        qreal sum = 0;
        qreal weights = 0;
        for (const QPointF& other : points) {
            const qreal weight = std::exp(-std::pow((other.x() - point.x()) / reach, 2));
            sum += weight * other.y();
            weights += weight;
        }
        line << QPointF(point.x(), sum / weights);
    }
    return line;
}

} // namespace

void TimesChart::showTimes(std::span<const Win> wins)
{
    m_wins.assign(wins.begin(), wins.end());
    QStringList spoken;
    for (const Win& win : wins)
        spoken << clockText(win.time);
    setAccessibleName(tr("Latest times"));
    setAccessibleDescription(spoken.join(", "));
    update();
}

QSize TimesChart::minimumSizeHint() const
{
    return QSize(14, 7) * fontMetrics().height();
}

void TimesChart::paintEvent(QPaintEvent* /*event*/)
{
    if (m_wins.size() < 2)
        return;
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setFont(pixelFont(fontInfo().pixelSize() * 0.88, QFont::Normal));
    painter.setPen(theme.note);
    const TimeScale scale = scaleFor(m_wins);
    const int line = painter.fontMetrics().height();
    const int labelWidth = painter.fontMetrics().horizontalAdvance(clockText(scale.high())) + 2;
    const QRectF plot = rect().adjusted(labelWidth + line, line / 2, -line / 2, -3 * line / 2);
    const auto heightOf = [&](Duration time) {
        const std::chrono::duration<qreal> above = time - scale.low;
        return plot.bottom() - plot.height() * (above / (2 * scale.step));
    };

    for (const Duration mark : {scale.low, scale.low + scale.step, scale.high()}) {
        const qreal y = std::round(heightOf(mark));
        painter.fillRect(QRectF(plot.left() - line / 2., y, width(), 1), theme.border);
        painter.drawText(QRectF(0, y - line, labelWidth, 2 * line),
                         Qt::AlignRight | Qt::AlignVCenter, clockText(mark));
    }
    const QRectF dates(QPointF(plot.left(), 0), QPointF(width(), height()));
    const auto nameOf = [](Day day) { return day == today() ? tr("Today") : GameWords::date(day); };
    if (m_wins.front().day != m_wins.back().day)
        painter.drawText(dates, Qt::AlignBottom | Qt::AlignLeft, nameOf(m_wins.front().day));
    painter.drawText(dates, Qt::AlignBottom | Qt::AlignRight, nameOf(m_wins.back().day));

    QColor faint = theme.entry;
    faint.setAlphaF(0.5F);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faint);
    const qreal pitch = plot.width() / static_cast<qreal>(m_wins.size() - 1);
    QPolygonF points;
    for (const Win& win : m_wins) {
        points << QPointF(plot.left() + static_cast<qreal>(points.size()) * pitch,
                          heightOf(win.time));
        painter.drawEllipse(points.last(), line / 4., line / 4.);
    }
    painter.setPen(QPen(theme.entry, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(smoothed(points, plot.width() / 5));
}

} // namespace ninefold
