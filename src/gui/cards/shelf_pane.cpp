#include "gui/cards/shelf_pane.h"

#include "core/any_mix.h"
#include "gui/cards/card_list.h"
#include "gui/kit/drop_down.h"
#include "gui/kit/labels.h"
#include "gui/kit/page_button.h"
#include "gui/session/notices.h"
#include "text/names.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>

#include <algorithm>
#include <set>

namespace ninefold {

ShelfPane::ShelfPane(Notices& notices, Shelf shelf, QWidget* parent)
    : QWidget(parent), m_notices(notices), m_shelf(std::move(shelf)),
      m_model(std::move(m_shelf.cardOf)), m_kind(new DropDown(tr("Kind of puzzle"), this)),
      m_status(makeLabel(TextStyle::Quiet, {}, this)), m_cards(new CardList(m_model, this)),
      m_empty(makeLabel(TextStyle::Body, m_shelf.whenEmpty, this)),
      m_restore(new PageButton(PageButton::Look::Plain, tr("Undo delete"), this)),
      m_remove(new PageButton(PageButton::Look::Plain, tr("Delete"), this)),
      m_open(new PageButton(PageButton::Look::Primary, m_shelf.verb, this))
{
    m_status->setObjectName("status");
    m_empty->setObjectName("empty");
    m_empty->setAlignment(Qt::AlignCenter);
    m_cards->setAccessibleName(m_shelf.name);
    if (m_shelf.remove)
        m_cards->setSelectionMode(QListView::ExtendedSelection);
    connect(m_cards, &CardList::chosen, this, &ShelfPane::openSelected);
    connect(m_cards->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ShelfPane::showState);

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
    showItems(m_shelf.items.begin());
    if (!m_shelf.items.empty())
        setFocusProxy(m_cards);
}

void ShelfPane::confirmDeletions()
{
    const std::vector<Shelf::Id> ids = deletedItems();
    m_deletions.clear();
    if (!ids.empty() && !m_shelf.remove(ids))
        m_notices.say({Message::Tone::Bad, tr("Not deleted"),
                       tr("The file of saved games cannot be changed now.")});
}

void ShelfPane::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Delete))
        deleteSelected();
    else if (event->matches(QKeySequence::Undo))
        undoDeletion();
    else
        event->ignore();
}

void ShelfPane::offerKinds()
{
    std::set<PuzzleKind> kinds;
    for (const Shelf::Item& item : m_shelf.items)
        kinds.insert(choiceFor(item.kind));
    m_kinds = {std::nullopt};
    for (const PuzzleKind kind : kinds)
        m_kinds.insert(kind == PuzzleKind() ? m_kinds.begin() + 1 : m_kinds.end(), kind);
    for (const std::optional<PuzzleKind>& kind : m_kinds)
        m_kind->addItem(kind ? KindNames::of(*kind) : tr("All kinds"));
    m_kind->setVisible(kinds.size() > 1);
    connect(m_kind, &DropDown::currentIndexChanged, this,
            [this] { showItems(m_shelf.items.begin()); });
}

QBoxLayout* ShelfPane::makeFooter()
{
    connect(m_restore, &QPushButton::clicked, this, &ShelfPane::undoDeletion);
    connect(m_remove, &QPushButton::clicked, this, &ShelfPane::deleteSelected);
    connect(m_open, &QPushButton::clicked, this, &ShelfPane::openSelected);
    m_open->setMinimumWidth(8 * textUnit());
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    row->addWidget(m_restore);
    row->addStretch();
    row->addWidget(m_remove);
    row->addWidget(m_open);
    return row;
}

std::vector<Shelf::Id> ShelfPane::selectedItems() const
{
    std::vector<Shelf::Id> ids;
    for (const QModelIndex& index : m_cards->selectionModel()->selectedIndexes())
        ids.push_back(m_model.idAt(index.row()));
    return ids;
}

std::vector<Shelf::Id> ShelfPane::deletedItems() const
{
    std::vector<Shelf::Id> ids;
    for (const std::vector<Shelf::Id>& deletion : m_deletions)
        ids.insert(ids.end(), deletion.begin(), deletion.end());
    return ids;
}

ShelfPane::Place ShelfPane::placeOfLastDeletion() const
{
    return std::ranges::find_first_of(m_shelf.items, m_deletions.back(), {}, &Shelf::Item::id);
}

void ShelfPane::openSelected()
{
    if (m_open->isEnabled())
        m_shelf.open(selectedItems().at(0));
}

void ShelfPane::deleteSelected()
{
    if (!m_remove->isEnabled())
        return;
    m_deletions.push_back(selectedItems());
    showItems(placeOfLastDeletion());
    if (m_model.rowCount() > 0)
        m_cards->setFocus();
    else
        m_restore->setFocus();
}

void ShelfPane::undoDeletion()
{
    if (m_deletions.empty())
        return;
    const auto place = placeOfLastDeletion();
    // What comes back must be in view.
    if (m_kinds.at(m_kind->currentIndex()) != place->kind)
        m_kind->setCurrentIndex(0);
    m_deletions.pop_back();
    showItems(place);
    m_cards->setFocus();
}

void ShelfPane::showItems(Place place)
{
    const std::vector<Shelf::Id> deletedList = deletedItems();
    const std::set deleted(deletedList.begin(), deletedList.end());
    const std::optional<PuzzleKind> kind = m_kinds.at(m_kind->currentIndex());
    const auto isShown = [&](const Shelf::Item& item) {
        return !deleted.contains(item.id) && (!kind || choiceFor(item.kind) == kind);
    };
    std::vector<Shelf::Id> shown;
    for (const Shelf::Item& item : m_shelf.items) {
        if (isShown(item))
            shown.push_back(item.id);
    }
    m_model.setItems(std::move(shown));
    m_cards->goToRow(static_cast<int>(std::count_if(m_shelf.items.cbegin(), place, isShown)));
    showState();
}

void ShelfPane::showState()
{
    const QModelIndexList selected = m_cards->selectionModel()->selectedIndexes();
    const int count = m_model.rowCount();
    const bool isOne = selected.size() == 1;
    const bool canOpen = isOne && m_model.cardAt(selected.first().row()).position;
    m_cards->setVisible(count > 0);
    m_empty->setVisible(count == 0);
    m_restore->setVisible(!m_deletions.empty());
    m_remove->setVisible(count > 0 && m_shelf.remove);
    m_remove->setEnabled(!selected.isEmpty() && m_shelf.remove);
    m_open->setVisible(count > 0);
    m_open->setEnabled(canOpen);

    QString status = count > 0 ? m_shelf.counted(count) : QString();
    if (selected.size() > 1)
        //: %1 is a number of games or drafts, such as "3 games".
        status = tr("%1 selected.").arg(m_shelf.counted(static_cast<int>(selected.size())));
    else if (isOne && !canOpen)
        status = m_shelf.whenUnreadable;
    else if (count > 1 && m_shelf.remove)
        status = tr("%1 waiting. Hold Ctrl or Shift to select several.").arg(status);
    m_status->setText(status);
    m_cards->setAccessibleDescription(status);
}

} // namespace ninefold
