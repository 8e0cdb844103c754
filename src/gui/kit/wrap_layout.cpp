#include "gui/kit/wrap_layout.h"

#include <algorithm>

namespace ninefold {

WrapLayout::WrapLayout(int gap, std::optional<int> leastColumnWidth)
    : m_gap(gap), m_leastColumnWidth(leastColumnWidth)
{
    setContentsMargins({});
}

WrapLayout::~WrapLayout()
{
    qDeleteAll(m_items);
}

QLayoutItem* WrapLayout::takeAt(int index)
{
    return index >= 0 && index < count() ? m_items.takeAt(index) : nullptr;
}

int WrapLayout::heightForWidth(int width) const
{
    const QList<QRect> places = placesIn(width);
    return places.isEmpty() ? 0 : places.last().bottom() + 1;
}

QSize WrapLayout::sizeHint() const
{
    int width = -m_gap;
    for (const QLayoutItem* item : shownItems())
        width += m_leastColumnWidth.value_or(item->sizeHint().width()) + m_gap;
    return {std::max(0, width), heightForWidth(width)};
}

QSize WrapLayout::minimumSize() const
{
    QSize size(0, 0);
    for (const QLayoutItem* item : shownItems())
        size = size.expandedTo(item->minimumSize());
    return size;
}

void WrapLayout::setGeometry(const QRect& rect)
{
    QLayout::setGeometry(rect);
    const QList<QRect> places = placesIn(rect.width());
    for (qsizetype index = 0; QLayoutItem * item : shownItems())
        item->setGeometry(places[index++].translated(rect.topLeft()));
}

QList<QLayoutItem*> WrapLayout::shownItems() const
{
    QList<QLayoutItem*> shown = m_items;
    shown.removeIf([](const QLayoutItem* item) { return item->isEmpty(); });
    return shown;
}

QList<QRect> WrapLayout::placesIn(int width) const
{
    const QList<QLayoutItem*> items = shownItems();
    std::optional<int> columnWidth;
    if (m_leastColumnWidth && !items.isEmpty()) {
        const int columns = std::clamp((width + m_gap) / (*m_leastColumnWidth + m_gap), 1,
                                       static_cast<int>(items.size()));
        columnWidth = (width + m_gap) / columns - m_gap;
    }

    QList<QRect> places;
    qsizetype rowStart = 0;
    QPoint corner;
    int rowHeight = 0;
    for (const QLayoutItem* item : items) {
        const int own = columnWidth.value_or(std::min(item->sizeHint().width(), width));
        if (corner.x() > 0 && corner.x() + own > width) {
            corner = {0, corner.y() + std::exchange(rowHeight, 0) + m_gap};
            rowStart = places.size();
        }
        rowHeight = std::max(rowHeight, item->hasHeightForWidth() ? item->heightForWidth(own)
                                                                  : item->sizeHint().height());
        places << QRect(corner, QSize(own, 0));
        for (qsizetype index = rowStart; index < places.size(); ++index)
            places[index].setHeight(rowHeight);
        corner.rx() += own + m_gap;
    }
    return places;
}

} // namespace ninefold
