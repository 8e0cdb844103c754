#include "gui/new_game/new_page.h"

#include "gui/new_game/chooser_pane.h"
#include "gui/new_game/collection_pane.h"
#include "gui/session/session.h"

namespace ninefold {

NewPage::NewPage(Session& session, Dialogs& dialogs, QWidget* parent)
    : PanedPage(parent), m_session(session), m_dialogs(dialogs)
{
}

void NewPage::enter(const PageTopic& topic)
{
    m_leadsBack = false;
    if (std::holds_alternative<OpenedList>(topic)
        && !m_session.imports.collection().puzzles.empty())
        showList();
    else
        showChooser();
}

bool NewPage::stepBack()
{
    if (!m_leadsBack)
        return false;
    showChooser();
    return true;
}

void NewPage::resizeEvent(QResizeEvent* event)
{
    PanedPage::resizeEvent(event);
    if (auto* chooser = qobject_cast<ChooserPane*>(pane()))
        chooser->fitInto(room());
}

void NewPage::showChooser()
{
    m_leadsBack = false;
    auto* chooser = new ChooserPane(m_session, m_dialogs, content());
    connect(chooser, &ChooserPane::listWanted, this, [this] {
        m_leadsBack = true;
        showList();
    });
    chooser->fitInto(room());
    showPane(*chooser);
}

void NewPage::showList()
{
    auto* list = new CollectionPane(m_session, m_dialogs, content());
    connect(list, &CollectionPane::chooserWanted, this, &NewPage::showChooser);
    showPane(*list);
}

} // namespace ninefold
