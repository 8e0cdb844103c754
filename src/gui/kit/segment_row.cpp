#include "gui/kit/segment_row.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

#include <algorithm>

namespace ninefold {

SegmentRow::SegmentRow(QWidget* parent) : QWidget(parent)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(3, 3, 3, 3);
    row->setSpacing(0);
}

QPushButton* SegmentRow::addSegment()
{
    auto* segment = new QPushButton(this);
    segment->setFlat(true);
    segment->setCheckable(true);
    segment->setFocusPolicy(Qt::TabFocus);
    segment->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    layout()->addWidget(segment);
    return segment;
}

void SegmentRow::showCurrent(QPushButton& segment, bool isCurrent, qreal scale)
{
    segment.setChecked(isCurrent);
    QFont weight;
    weight.setWeight(isCurrent ? QFont::DemiBold : QFont::Normal);
    if (scale < 1)
        weight.setPixelSize(
            std::max(1, static_cast<int>(segment.parentWidget()->fontInfo().pixelSize() * scale)));
    segment.setFont(weight);
}

void SegmentRow::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawRounded(painter, rect(), currentTheme().surface, currentTheme().border);
}

} // namespace ninefold
