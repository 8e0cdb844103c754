#include "gui/panel/review_chart.h"

#include "game/review.h"
#include "gui/appearance.h"
#include "gui/session/play_clock.h"
#include "render/shapes.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>

#include <algorithm>

namespace ninefold {

ReviewChart::ReviewChart(QWidget* parent)
    : QWidget(parent), m_title(new QLabel(this)), m_back(addArrow("‹", -1)),
      m_counter(new QLabel(this)), m_forward(addArrow("›", 1))
{
    QFont strong;
    strong.setWeight(QFont::DemiBold);
    m_title->setFont(strong);
    m_counter->setObjectName("momentCounter");
    setInk(m_counter, Ink::Quiet);

    auto* heading = new QHBoxLayout;
    heading->setSpacing(2);
    heading->addWidget(m_title, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_back, m_counter, m_forward})
        heading->addWidget(part);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addStretch(1);
    hide();
}

QPushButton* ReviewChart::addArrow(const QString& sign, int direction)
{
    auto* arrow = new QPushButton(sign, this);
    // Page Up and Page Down do the same.
    arrow->setFocusPolicy(Qt::NoFocus);
    connect(arrow, &QPushButton::clicked, this, [this, direction] {
        std::function(m_chart.choose)(direction < 0 ? m_chart.chosen - 1 : m_chart.chosen + 1);
    });
    return arrow;
}

void ReviewChart::setChart(const std::optional<Message::Chart>& chart)
{
    m_chart = chart.value_or(Message::Chart());
    setVisible(chart.has_value());
    if (!chart)
        return;
    const Review& review = *m_chart.review;
    const std::size_t count = review.moments.size();
    m_title->setText(tr("How it went"));
    m_counter->setText(tr("%1 of %2").arg(m_chart.chosen + 1).arg(count));
    m_counter->setContentsMargins(4, 0, 4, 0);
    m_back->setAccessibleName(tr("Previous pause or mistake"));
    m_back->setToolTip(tr("Key: %1").arg("Page Up"));
    m_back->setEnabled(m_chart.chosen > 0);
    m_forward->setAccessibleName(tr("Next pause or mistake"));
    m_forward->setToolTip(tr("Key: %1").arg("Page Down"));
    m_forward->setEnabled(m_chart.chosen + 1 < count);
    for (QWidget* part : std::initializer_list<QWidget*>{m_back, m_counter, m_forward})
        part->setVisible(count > 1);

    setAccessibleName(m_title->text());
    const auto half = std::ranges::find_if(review.progress, [&](Review::Progress point) {
        return 2 * point.rightDigits >= review.progress.back().rightDigits;
    });
    setAccessibleDescription(
        review.progress.empty()
            ? QString()
            : tr("Half of the digits were in at %1, and all at %2.")
                  .arg(clockText(half->time), clockText(review.progress.back().time)));
    update();
}

int ReviewChart::headingHeight() const
{
    return fontMetrics().height() + 6;
}

int ReviewChart::heightIn(int room) const
{
    const int line = fontMetrics().height();
    for (QPushButton* arrow : {m_back, m_forward})
        arrow->setFixedSize(headingHeight(), headingHeight());
    if (m_chart.review->progress.empty() || room < headingHeight() + 3 * line / 2)
        return headingHeight();
    return std::min(room, 14 * line);
}

QFont ReviewChart::axisFont() const
{
    return pixelFont(fontInfo().pixelSize() * 0.85, QFont::Normal);
}

QRectF ReviewChart::plotRect() const
{
    if (!m_chart.review || m_chart.review->progress.empty() || height() <= headingHeight())
        return {};
    const bool hasAxis = height() > headingHeight() + 3 * fontMetrics().height();
    return QRectF(rect()).adjusted(1, headingHeight() + 6, -1,
                                   hasAxis ? -QFontMetrics(axisFont()).height() - 6 : -2);
}

qreal ReviewChart::xOf(Duration time) const
{
    const QRectF plot = plotRect();
    return plot.left()
           + plot.width()
                 * (std::chrono::duration<qreal>(time) / m_chart.review->progress.back().time);
}

QRectF ReviewChart::rectOf(std::size_t moment) const
{
    const Review::Moment& drawn = m_chart.review->moments.at(moment);
    QRectF band = plotRect();
    if (band.isEmpty() || !drawn.period)
        return {};
    constexpr qreal thinnest = 4;
    band.setLeft(std::min(xOf(drawn.period->start), band.right() - thinnest));
    band.setRight(
        std::max(xOf(drawn.period->start + drawn.period->length), band.left() + thinnest));
    // A mistake is a bar at the foot, so that hue is not all that tells it from a pause.
    if (std::holds_alternative<Review::Mistake>(drawn.what))
        band.setTop(band.bottom() - thinnest);
    return band;
}

void ReviewChart::paintEvent(QPaintEvent* /*event*/)
{
    const QRectF plot = plotRect();
    if (plot.isEmpty())
        return;
    QPainter painter(this);
    paintMoments(painter);
    painter.fillRect(QRectF(plot.left(), plot.bottom(), plot.width(), 1), currentTheme().thinLine);
    paintProgress(painter);

    painter.setFont(axisFont());
    painter.setPen(currentTheme().note);
    const QRectF axis(plot.bottomLeft() + QPointF(0, 3), QPointF(plot.right(), height()));
    if (axis.height() >= painter.fontMetrics().height()) {
        painter.drawText(axis, Qt::AlignLeft, clockText(Duration()));
        painter.drawText(axis, Qt::AlignRight, clockText(m_chart.review->progress.back().time));
    }
}

void ReviewChart::paintMoments(QPainter& painter) const
{
    const Theme& theme = currentTheme();
    const std::vector<Review::Moment>& moments = m_chart.review->moments;
    for (std::size_t moment = 0; moment < moments.size(); ++moment) {
        if (std::holds_alternative<Review::Pause>(moments[moment].what))
            painter.fillRect(rectOf(moment).adjusted(0, 0, -1, 0),
                             moment == m_chart.chosen ? theme.spotFill : theme.hintFill);
    }
    for (std::size_t moment = 0; moment < moments.size(); ++moment) {
        const QRectF bar = rectOf(moment);
        if (bar.isEmpty() || !std::holds_alternative<Review::Mistake>(moments[moment].what))
            continue;
        if (moment == m_chart.chosen)
            painter.fillRect(QRectF(QPointF(bar.left(), plotRect().top()), bar.bottomRight()),
                             faded(theme.error, 0.2F));
        painter.fillRect(bar, theme.error);
    }
}

void ReviewChart::paintProgress(QPainter& painter) const
{
    const std::vector<Review::Progress>& progress = m_chart.review->progress;
    const QRectF plot = plotRect();
    const int most = std::ranges::max(progress, {}, &Review::Progress::rightDigits).rightDigits;
    QPolygonF stairs;
    for (const auto [time, rightDigits] : progress) {
        if (!stairs.empty())
            stairs << QPointF(xOf(time), stairs.last().y());
        stairs << QPointF(xOf(time),
                          plot.bottom() - (plot.height() - 1) * rightDigits / std::max(most, 1));
    }
    const Smooth smooth(painter);
    painter.setPen(QPen(currentTheme().entry, std::max(2., fontInfo().pixelSize() / 9.),
                        Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(stairs);
}

void ReviewChart::mousePressEvent(QMouseEvent* event)
{
    // The mistakes lie on top, and the shortest of them last. Their bars are thin to aim at.
    constexpr qreal reach = 5;
    for (std::size_t moment = m_chart.review->moments.size(); moment-- > 0;) {
        const QRectF drawn = rectOf(moment);
        if (!drawn.isEmpty() && drawn.adjusted(-1, -reach, 1, reach).contains(event->position())) {
            std::function(m_chart.choose)(moment);
            return;
        }
    }
}

} // namespace ninefold
