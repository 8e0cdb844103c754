#pragma once

#include "gui/cards/shelf_model.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace ninefold {

class CardList;
class DropDown;
class Notices;
class PageButton;

/// Saved games or drafts, to open or delete. A deletion can be taken back until it is confirmed,
/// when the player leaves the list, so it needs no question.
class ShelfPane : public QWidget {
    Q_OBJECT

public:
    ShelfPane(Notices& notices, Shelf shelf, QWidget* parent);

    void confirmDeletions();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Place = std::vector<Shelf::Item>::const_iterator;

    void offerKinds();
    [[nodiscard]] QBoxLayout* makeFooter();
    [[nodiscard]] std::vector<Shelf::Id> selectedItems() const;
    [[nodiscard]] std::vector<Shelf::Id> deletedItems() const;
    [[nodiscard]] Place placeOfLastDeletion() const;
    void openSelected();
    void deleteSelected();
    void undoDeletion();
    /// With the cursor on the first item that stood at or after `place` in the whole list.
    void showItems(Place place);
    void showState();

    Notices& m_notices;
    Shelf m_shelf;
    ShelfModel m_model;
    /// The choices of `m_kind`. Nothing stands for all kinds.
    std::vector<std::optional<PuzzleKind>> m_kinds;
    /// One entry for each press of Delete.
    std::vector<std::vector<Shelf::Id>> m_deletions;
    DropDown* m_kind;
    QLabel* m_status;
    CardList* m_cards;
    QLabel* m_empty;
    PageButton* m_restore;
    PageButton* m_remove;
    PageButton* m_open;
};

} // namespace ninefold
