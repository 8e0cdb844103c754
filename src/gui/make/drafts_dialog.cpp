#include "gui/make/drafts_dialog.h"

#include "gui/cards/shelf_pane.h"
#include "gui/kit/labels.h"
#include "gui/kit/page_button.h"
#include "gui/make/draft_board.h"
#include "gui/session/game_words.h"
#include "gui/session/session.h"
#include "storage/days.h"
#include "text/names.h"

#include <QBoxLayout>
#include <QLocale>

#include <map>

namespace ninefold {
namespace {

PuzzleCard cardOfDraft(const StoredDraft& stored)
{
    const std::optional<SavedDraft> saved = draftFromText(stored.text);
    if (!saved)
        return {.heading = DraftsDialog::tr("Cannot be read")};
    const DraftState& state = saved->state;
    const QString title = state.heading.title.simplified();
    return {
        state.draft.position(),
        title.isEmpty() ? DraftsDialog::tr("Untitled") : title,
        {KindNames::of(state.draft.layout().kind()), GameWords::date(toDay(stored.changed.date()))},
        QLocale().toString(stored.changed.time(), QLocale::ShortFormat)};
}

Shelf shelfOfDrafts(Session& session, QDialog& dialog)
{
    std::vector<Shelf::Item> items;
    const auto drafts = std::make_shared<std::map<Shelf::Id, StoredDraft>>();
    for (const StoredDraft& stored : session.autosave.store().drafts()) {
        const std::optional<SavedDraft> saved = draftFromText(stored.text);
        items.push_back({static_cast<Shelf::Id>(stored.id),
                         saved ? saved->state.draft.layout().kind() : PuzzleKind()});
        drafts->emplace(items.back().id, stored);
    }
    DraftBoard& board = session.draftBoard();
    return {.name = DraftsDialog::tr("Drafts"),
            .items = std::move(items),
            .cardOf = [drafts](Shelf::Id id) { return cardOfDraft(drafts->at(id)); },
            .counted = [](int count) { return DraftsDialog::tr("%Ln draft(s)", nullptr, count); },
            .verb = DraftsDialog::tr("Open"),
            .open =
                [drafts, &board, &dialog](Shelf::Id id) {
                    dialog.accept();
                    board.open(drafts->at(id));
                },
            .whenEmpty = DraftsDialog::tr("Each puzzle that you begin in Make is kept here."),
            .whenUnreadable =
                DraftsDialog::tr("This draft is damaged, or comes from a newer Ninefold."),
            .remove =
                [drafts, &board](const std::vector<Shelf::Id>& ids) {
                    return std::ranges::all_of(
                        ids, [&](Shelf::Id id) { return board.remove(drafts->at(id)); });
                }};
}

} // namespace

DraftsDialog::DraftsDialog(Session& session, QWidget* parent) : ScrollingDialog(parent)
{
    buildFrame(tr("Drafts"));
    auto* pane = new ShelfPane(session.notices, shelfOfDrafts(session, *this), this);
    column().addWidget(pane, 1);
    // Enter opens a draft.
    PageButton* close = addFooter();
    close->setDefault(false);
    close->setLook(PageButton::Look::Plain);
    connect(this, &QDialog::finished, pane, &ShelfPane::confirmDeletions);
    resize(fittedToScreen(QSize(56, 46) * textUnit(), *this));
    pane->setFocus();
}

} // namespace ninefold
