#include "gui/kit/legend_label.h"

#include "gui/appearance.h"
#include "render/art/legend.h"

#include <QPainter>

#include <algorithm>

namespace ninefold {

LegendLabel::LegendLabel(QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setWordWrap(true);
}

void LegendLabel::setLegend(std::vector<StatedRule> rules)
{
    if (std::ranges::none_of(rules, Legend::hasPicture))
        rules.clear();
    if (rules == m_rules)
        return;
    m_rules = std::move(rules);
    m_heights.clear();
    updateGeometry();
    update();
}

QSize LegendLabel::sizeHint() const
{
    // A layout that is aligned gives no more height than this, so it is that of a narrow column.
    const int narrow = 12 * fontMetrics().height();
    return m_rules.empty() ? QLabel::sizeHint() : QSize(narrow, heightForWidth(narrow));
}

int LegendLabel::heightForWidth(int width) const
{
    if (m_rules.empty())
        return QLabel::heightForWidth(width);
    if (!m_heights.contains(width))
        m_heights[width] = qCeil(Legend(m_rules, font()).heightFor(width));
    return m_heights[width];
}

void LegendLabel::changeEvent(QEvent* event)
{
    m_heights.clear();
    QLabel::changeEvent(event);
}

void LegendLabel::paintEvent(QPaintEvent* event)
{
    if (m_rules.empty()) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter painter(this);
    Legend(m_rules, font()).paint(painter, rect(), currentTheme(), 1 / devicePixelRatioF());
}

} // namespace ninefold
