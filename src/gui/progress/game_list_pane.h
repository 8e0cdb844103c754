#pragma once

#include "gui/progress/game_card_model.h"
#include "gui/progress/game_lists.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace ninefold {

class CardList;
class DropDown;
class PageButton;

/// Saved games, to open or delete. A deletion can be taken back until it is confirmed, when the
/// player leaves the list, so it needs no question.
class GameListPane : public QWidget {
    Q_OBJECT

public:
    GameListPane(Session& session, GameList list, QWidget* parent);

    void confirmDeletions();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Place = std::vector<ShelfEntry>::const_iterator;

    void offerKinds();
    [[nodiscard]] QBoxLayout* makeFooter();
    [[nodiscard]] std::vector<GameId> selectedGames() const;
    [[nodiscard]] std::vector<GameId> deletedGames() const;
    [[nodiscard]] Place placeOfLastDeletion() const;
    void openSelected();
    void deleteSelected();
    void undoDeletion();
    /// With the cursor on the first game that stood at or after `place` in the whole list.
    void showGames(Place place);
    void showState();

    Session& m_session;
    GameList m_list;
    GameCardModel m_model;
    /// The choices of `m_kind`. Nothing stands for all kinds.
    std::vector<std::optional<PuzzleKind>> m_kinds;
    /// One entry for each press of Delete.
    std::vector<std::vector<GameId>> m_deletions;
    DropDown* m_kind;
    QLabel* m_status;
    CardList* m_cards;
    QLabel* m_empty;
    PageButton* m_restore;
    PageButton* m_remove;
    PageButton* m_open;
};

} // namespace ninefold
