#include "gui/calm_controls.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"

#include <QPainter>
#include <QStyleOption>

namespace ninefold {
namespace {

void drawStroke(QPainter& painter, const QPolygonF& points, const QColor& ink, qreal width)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

QColor whileEnabled(const QStyleOption& option, const QColor& ink)
{
    return option.state.testFlag(QStyle::State_Enabled) ? ink : currentTheme().thinLine;
}

/// Returns whether it is checked.
bool drawIndicatorBox(QPainter& painter, const QStyleOption& option, qreal radius)
{
    const Theme& theme = currentTheme();
    const bool isOn = option.state.testFlag(QStyle::State_On);
    const QColor ink = whileEnabled(option, isOn ? theme.entry : theme.note);
    drawRounded(painter, option.rect, isOn ? ink : theme.cell, QPen(ink, 1.2), radius);
    return isOn;
}

} // namespace

void drawCheckMark(QPainter& painter, const QRectF& box, const QColor& ink)
{
    const qreal unit = box.width() / 16;
    const QPolygonF mark(
        {QPointF(-3.6, 0.3) * unit, QPointF(-1.1, 2.8) * unit, QPointF(3.6, -2.6) * unit});
    drawStroke(painter, mark.translated(box.center()), ink, std::max(1.8, 1.4 * unit));
}

void drawFieldFrame(QPainter& painter, const QStyleOption& option)
{
    const Theme& theme = currentTheme();
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    const bool isHovered = isEnabled && option.state.testFlag(QStyle::State_MouseOver);
    drawRounded(painter, option.rect, isEnabled ? theme.cell : theme.window,
                option.state.testFlag(QStyle::State_HasFocus)
                    ? QPen(theme.entry, 2)
                    : QPen(isHovered ? theme.note : theme.thinLine, 1));
}

void drawFieldChevron(QPainter& painter, const QStyleOption& option, const QRectF& box,
                      ChevronDirection direction)
{
    const qreal reach = std::min(5., option.fontMetrics.height() / 4.6);
    const qreal drop = (direction == ChevronDirection::Down ? reach : -reach) / 2;
    const QPolygonF chevron({{-reach, -drop}, {0, drop}, {reach, -drop}});
    drawStroke(painter, chevron.translated(box.center()), whileEnabled(option, currentTheme().note),
               1.5);
}

void drawCheckIndicator(QPainter& painter, const QStyleOption& option)
{
    if (drawIndicatorBox(painter, option, option.rect.height() / 4.5))
        drawCheckMark(painter, option.rect, currentTheme().cell);
}

void drawRadioIndicator(QPainter& painter, const QStyleOption& option)
{
    const qreal side = option.rect.height();
    if (drawIndicatorBox(painter, option, side / 2)) {
        drawRounded(painter, QRectF(option.rect).marginsRemoved(QMarginsF() + side / 4),
                    currentTheme().cell, Qt::NoPen, side / 4);
    }
}

void drawSliderTrack(QPainter& painter, const QStyleOption& option, const QRect& handle)
{
    const Theme& theme = currentTheme();
    const QColor ink = whileEnabled(option, theme.entry);
    const QPointF center(QRectF(handle).center().x(), QRectF(option.rect).center().y());
    QRectF track(option.rect.left(), center.y() - 2.5, option.rect.width(), 5);
    drawRounded(painter, track, theme.thinLine, Qt::NoPen, 2);
    track.setRight(center.x());
    drawRounded(painter, track, ink, Qt::NoPen, 2);

    const qreal radius = std::min(handle.width(), option.rect.height()) / 2.;
    drawRounded(painter, QRectF(center, center).marginsAdded(QMarginsF() + radius), theme.cell,
                QPen(ink, 2), radius);
    if (option.state.testFlag(QStyle::State_HasFocus))
        drawRounded(painter, QRectF(center, center).marginsAdded(QMarginsF() + radius / 2), ink,
                    Qt::NoPen, radius / 2);
}

void drawProgressTrack(QPainter& painter, const QStyleOptionProgressBar& bar)
{
    QRectF track = bar.rect;
    drawRounded(painter, track, currentTheme().thinLine, Qt::NoPen, track.height() / 2);
    track.setWidth(track.width() * std::max(0, bar.progress - bar.minimum)
                   / (bar.maximum - bar.minimum));
    drawRounded(painter, track, currentTheme().entry, Qt::NoPen, track.height() / 2);
}

} // namespace ninefold
