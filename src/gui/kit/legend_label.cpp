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
    updateGeometry();
    update();
}

int LegendLabel::heightForWidth(int width) const
{
    return m_rules.empty() ? QLabel::heightForWidth(width)
                           : qCeil(Legend(m_rules, font()).heightFor(width));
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
