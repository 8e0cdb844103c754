#pragma once

#include "game/statistics.h"

#include <QDialog>

namespace ninefold {

/// A row for each level, and the chart of the chosen one.
class StatisticsDialog : public QDialog {
    Q_OBJECT

public:
    StatisticsDialog(const std::vector<Play>& plays, Level chosen, QWidget* parent);
};

} // namespace ninefold
