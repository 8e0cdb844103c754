#pragma once

#include "game/statistics.h"

#include <QWidget>

namespace ninefold {

/// The latest unassisted times of one level as bars, with the median as a dashed line.
class TimesChart : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void showTimes(const Statistics& statistics);
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Duration> m_times;
    Duration m_median{};
};

} // namespace ninefold
