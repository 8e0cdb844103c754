#pragma once

#include "gui/appearance.h"
#include "gui/calm_style.h"

#include <QPainter>
#include <QWidget>

namespace ninefold {

/// Groups its children on a card.
class RoundedPanel : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        drawRounded(painter, rect(), currentTheme().surface, currentTheme().border);
    }
};

} // namespace ninefold
