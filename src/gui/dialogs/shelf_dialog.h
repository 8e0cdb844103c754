#pragma once

#include "gui/dialogs/shelf_model.h"
#include "storage/game_rows.h"

#include <QDialog>

#include <memory>

namespace ninefold {

namespace Ui {
class ShelfDialog;
}

/// Unfinished games, to resume or delete. A deletion can be taken back until the dialog closes, so
/// it needs no question.
class ShelfDialog : public QDialog {
    Q_OBJECT

public:
    ShelfDialog(std::vector<ShelfEntry> games, ShelfModel::Reader read, QWidget* parent);
    ~ShelfDialog() override;
    Q_DISABLE_COPY_MOVE(ShelfDialog)

    void done(int result) override;

signals:
    void deletionWanted(const std::vector<ninefold::GameId>& ids);
    void chosen(ninefold::GameId id);

private:
    [[nodiscard]] std::vector<GameId> selectedGames() const;
    [[nodiscard]] std::vector<GameId> deletedGames() const;
    [[nodiscard]] std::vector<ShelfEntry>::const_iterator placeOfLastDeletion() const;
    void deleteSelected();
    void undoDeletion();
    /// With the cursor on the first game that stood at or after `place` in `m_games`.
    void showGames(std::vector<ShelfEntry>::const_iterator place);
    void showState();

    std::unique_ptr<Ui::ShelfDialog> m_ui;
    std::vector<ShelfEntry> m_games;
    ShelfModel m_model;
    /// One entry for each press of Delete.
    std::vector<std::vector<GameId>> m_deletions;
};

} // namespace ninefold
