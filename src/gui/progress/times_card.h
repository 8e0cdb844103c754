#pragma once

#include "game/statistics.h"
#include "gui/kit/tile.h"
#include "gui/play/deal.h"

#include <QCoreApplication>

class QLabel;

namespace ninefold {

class TimesChart;

/// The results and the trend of times at a kind and level, chosen among those that were played. It
/// begins on that of the latest win.
class TimesCard : public Surface {
    Q_DECLARE_TR_FUNCTIONS(ninefold::TimesCard)

public:
    /// There must be a win among the plays.
    TimesCard(std::span<const Play> plays, QWidget* parent);

private:
    void showStatistics(const Statistics& statistics);
    [[nodiscard]] static QString timesText(Duration best, std::span<const Win> shown);

    std::vector<Statistics> m_choices;
    QLabel* m_times;
    TimesChart* m_chart;
    QLabel* m_noTrend;
    QLabel* m_results;
};

} // namespace ninefold
