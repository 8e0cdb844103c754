#pragma once

#include "game/statistics.h"

#include <QDialog>

#include <memory>

namespace ninefold {

namespace Ui {
class StatisticsDialog;
}

/// A row for each level, with more figures and a chart for the chosen one; and the solved games.
class StatisticsDialog : public QDialog {
    Q_OBJECT

public:
    StatisticsDialog(std::vector<Play> plays, PuzzleKind kind, Level chosen, QWidget* parent);
    ~StatisticsDialog() override;
    Q_DISABLE_COPY_MOVE(StatisticsDialog)

signals:
    void reviewWanted(ninefold::GameId id);

private:
    [[nodiscard]] Statistics statisticsAt(Level level) const;
    void showLevels(Level chosen);
    void showDetails(Level level);
    void showHistory();
    void showReviewButton();
    void review();

    std::unique_ptr<Ui::StatisticsDialog> m_ui;
    std::vector<Play> m_plays;
};

} // namespace ninefold
