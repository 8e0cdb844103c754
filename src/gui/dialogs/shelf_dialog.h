#pragma once

#include "game/game.h"

#include <QDialog>

#include <memory>

class QListWidgetItem;

namespace ninefold {

class GameStore;

namespace Ui {
class ShelfDialog;
}

/// The unfinished games other than the one at the board, to resume or delete. A deletion can be
/// taken back until the dialog closes, so it needs no question.
class ShelfDialog : public QDialog {
    Q_OBJECT

public:
    ShelfDialog(GameStore& store, GameId atBoard, QWidget* parent);
    ~ShelfDialog() override;
    Q_DISABLE_COPY_MOVE(ShelfDialog)

    void done(int result) override;

signals:
    void chosen(ninefold::GameId id);

private:
    [[nodiscard]] QString captionOf(const Game& game) const;
    void removeCurrent();
    void restoreLast();
    void refresh();

    GameStore& m_store;
    std::unique_ptr<Ui::ShelfDialog> m_ui;
    std::vector<std::unique_ptr<QListWidgetItem>> m_removed;
};

} // namespace ninefold
