#include "gui/progress/game_list_pane.h"

#include "gui/cards/card_list.h"
#include "gui/kit/labels.h"
#include "gui/kit/page_button.h"
#include "gui/progress/drop_down.h"
#include "gui/session/session.h"
#include "text/names.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

#include <algorithm>
#include <set>

namespace ninefold {

GameListPane::GameListPane(Session& session, GameList list, QWidget* parent)
    : QWidget(parent), m_session(session), m_list(std::move(list)),
      m_model(std::move(m_list.cardOf)), m_kind(new DropDown(tr("Kind of puzzle"), this)),
      m_status(makeLabel(TextStyle::Quiet, {}, this)), m_cards(new CardList(m_model, this)),
      m_empty(makeLabel(TextStyle::Body, m_list.whenEmpty, this)),
      m_restore(new PageButton(PageButton::Look::Plain, tr("Undo delete"), this)),
      m_remove(new PageButton(PageButton::Look::Plain, tr("Delete"), this)),
      m_open(new PageButton(PageButton::Look::Primary, m_list.verb, this))
{
    m_status->setObjectName("status");
    m_empty->setObjectName("empty");
    m_empty->setAlignment(Qt::AlignCenter);
    m_cards->setAccessibleName(m_list.name);
    if (m_list.allowsDeleting)
        m_cards->setSelectionMode(QListView::ExtendedSelection);
    connect(m_cards, &CardList::chosen, this, &GameListPane::openSelected);
    connect(m_cards->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &GameListPane::showState);

    auto* header = new QHBoxLayout;
    header->setSpacing(12);
    header->addWidget(m_kind);
    header->addWidget(m_status, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addLayout(header);
    column->addWidget(m_cards, 1);
    column->addWidget(m_empty, 1);
    column->addLayout(makeFooter());

    offerKinds();
    showGames(m_list.games.begin());
    if (!m_list.games.empty())
        setFocusProxy(m_cards);
}

void GameListPane::confirmDeletions()
{
    std::vector<GameId> ids = deletedGames();
    m_deletions.clear();
    // Pasting a deleted game's puzzle has brought it back to the board.
    std::erase(ids, m_session.document.game().id);
    if (!ids.empty() && !m_session.autosave.remove(ids))
        m_session.notices.say({Message::Tone::Bad, tr("Not deleted"),
                               tr("The file of saved games cannot be changed now.")});
}

void GameListPane::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Delete))
        deleteSelected();
    else if (event->matches(QKeySequence::Undo))
        undoDeletion();
    else
        event->ignore();
}

void GameListPane::offerKinds()
{
    std::set<PuzzleKind> kinds;
    for (const ShelfEntry& game : m_list.games)
        kinds.insert(choiceFor(game.kind));
    m_kinds = {std::nullopt};
    for (const PuzzleKind kind : kinds)
        m_kinds.insert(kind == PuzzleKind() ? m_kinds.begin() + 1 : m_kinds.end(), kind);
    for (const std::optional<PuzzleKind>& kind : m_kinds)
        m_kind->addItem(kind ? KindNames::of(*kind) : tr("All kinds"));
    m_kind->setVisible(kinds.size() > 1);
    connect(m_kind, &DropDown::currentIndexChanged, this,
            [this] { showGames(m_list.games.begin()); });
}

QBoxLayout* GameListPane::makeFooter()
{
    connect(m_restore, &QPushButton::clicked, this, &GameListPane::undoDeletion);
    connect(m_remove, &QPushButton::clicked, this, &GameListPane::deleteSelected);
    connect(m_open, &QPushButton::clicked, this, &GameListPane::openSelected);
    m_open->setMinimumWidth(8 * textUnit());
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    row->addWidget(m_restore);
    row->addStretch();
    row->addWidget(m_remove);
    row->addWidget(m_open);
    return row;
}

std::vector<GameId> GameListPane::selectedGames() const
{
    std::vector<GameId> ids;
    for (const QModelIndex& index : m_cards->selectionModel()->selectedIndexes())
        ids.push_back(m_model.idAt(index.row()));
    return ids;
}

std::vector<GameId> GameListPane::deletedGames() const
{
    std::vector<GameId> ids;
    for (const std::vector<GameId>& deletion : m_deletions)
        ids.insert(ids.end(), deletion.begin(), deletion.end());
    return ids;
}

GameListPane::Place GameListPane::placeOfLastDeletion() const
{
    return std::ranges::find_first_of(m_list.games, m_deletions.back(), {}, &ShelfEntry::id);
}

void GameListPane::openSelected()
{
    if (m_open->isEnabled())
        m_list.open(selectedGames().at(0));
}

void GameListPane::deleteSelected()
{
    if (!m_remove->isEnabled())
        return;
    m_deletions.push_back(selectedGames());
    showGames(placeOfLastDeletion());
    if (m_model.rowCount() > 0)
        m_cards->setFocus();
    else
        m_restore->setFocus();
}

void GameListPane::undoDeletion()
{
    if (m_deletions.empty())
        return;
    const auto place = placeOfLastDeletion();
    // What comes back must be in view.
    if (m_kinds.at(m_kind->currentIndex()) != place->kind)
        m_kind->setCurrentIndex(0);
    m_deletions.pop_back();
    showGames(place);
    m_cards->setFocus();
}

void GameListPane::showGames(Place place)
{
    const std::vector<GameId> deletedList = deletedGames();
    const std::set deleted(deletedList.begin(), deletedList.end());
    const std::optional<PuzzleKind> kind = m_kinds.at(m_kind->currentIndex());
    const auto isShown = [&](const ShelfEntry& game) {
        return !deleted.contains(game.id) && (!kind || choiceFor(game.kind) == kind);
    };
    std::vector<GameId> shown;
    for (const ShelfEntry& game : m_list.games) {
        if (isShown(game))
            shown.push_back(game.id);
    }
    m_model.setGames(std::move(shown));
    m_cards->goToRow(static_cast<int>(std::count_if(m_list.games.cbegin(), place, isShown)));
    showState();
}

void GameListPane::showState()
{
    const QModelIndexList selected = m_cards->selectionModel()->selectedIndexes();
    const int count = m_model.rowCount();
    const bool isOne = selected.size() == 1;
    const bool canOpen = isOne && m_model.cardAt(selected.first().row()).position;
    m_cards->setVisible(count > 0);
    m_empty->setVisible(count == 0);
    m_restore->setVisible(!m_deletions.empty());
    m_remove->setVisible(count > 0 && m_list.allowsDeleting);
    m_remove->setEnabled(!selected.isEmpty() && m_list.allowsDeleting);
    m_open->setVisible(count > 0);
    m_open->setEnabled(canOpen);

    QString status = count > 0 ? tr("%Ln game(s)", nullptr, count) : QString();
    if (selected.size() > 1)
        status = tr("%Ln game(s) selected.", nullptr, static_cast<int>(selected.size()));
    else if (isOne && !canOpen)
        status = m_list.whenUnreadable;
    else if (count > 1 && m_list.allowsDeleting)
        status = tr("%Ln game(s) waiting. Hold Ctrl or Shift to select several.", nullptr, count);
    m_status->setText(status);
    m_cards->setAccessibleDescription(status);
}

} // namespace ninefold
