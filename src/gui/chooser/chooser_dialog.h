#pragma once

#include "game/statistics.h"
#include "gui/play/deal.h"

#include <QDialog>

#include <memory>
#include <vector>

namespace ninefold {

namespace Ui {
class ChooserDialog;
}

/// Where a game begins: a new puzzle, a daily one, or a way to one of the player's own.
/// It closes before it emits the choice.
class ChooserDialog : public QDialog {
    Q_OBJECT

public:
    struct Offer {
        Deal last;
        std::vector<Play> plays;
        int unfinishedCount = 0;
        Day today;
    };

    explicit ChooserDialog(Offer offer, QWidget* parent = nullptr);
    ~ChooserDialog() override;
    Q_DISABLE_COPY_MOVE(ChooserDialog)

    void focusCalendar();

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void newPuzzleChosen(ninefold::Deal deal);
    void dailyChosen(ninefold::Level level, ninefold::Day day);
    void entryChosen();
    void pictureChosen();
    void shelfChosen();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void connectLevels();
    void connectDaily();
    void showLevels();
    void showMonth();
    void showDay();
    [[nodiscard]] static QString needsOf(Deal deal);

    Offer m_offer;
    /// Kept while a kind that lacks it is shown.
    Level m_wantedLevel;
    std::unique_ptr<Ui::ChooserDialog> m_ui;
};

} // namespace ninefold
