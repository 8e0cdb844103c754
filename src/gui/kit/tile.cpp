#include "gui/kit/tile.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"

#include <QLayout>
#include <QPainter>

namespace ninefold {
namespace {

constexpr qreal cardRadius = 12;

} // namespace

void Surface::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawRounded(painter, rect(), currentTheme().surface, currentTheme().border, cardRadius);
}

Tile::Tile(QWidget* parent) : PageButton(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

QSize Tile::sizeHint() const
{
    return layout() ? layout()->totalSizeHint() : QSize();
}

QSize Tile::minimumSizeHint() const
{
    return layout() ? layout()->totalMinimumSize() : QSize();
}

void Tile::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    drawRounded(painter, rect(), isDown() || underMouse() ? theme.peer : theme.surface,
                hasFocus()    ? QPen(theme.entry, 2.5)
                : isChecked() ? QPen(theme.entry, 1.5)
                              : QPen(theme.border),
                cardRadius);
}

bool Tile::hitButton(const QPoint& point) const
{
    return rect().contains(point);
}

} // namespace ninefold
