#pragma once

#include "game/game.h"

#include <QCoreApplication>
#include <QWidget>

#include <span>

namespace ninefold {

/// Times as dots, the oldest at the left, with a line for their trend.
class TimesChart : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ninefold::TimesChart)

public:
    using QWidget::QWidget;

    void showTimes(std::span<const Win> wins);

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Win> m_wins;
};

} // namespace ninefold
