#pragma once

#include "gui/pages/paned_page.h"

namespace ninefold {

class Dialogs;

/// Starts a game: one that Ninefold deals, or one from the list that the player has opened.
class NewPage : public PanedPage {
    Q_OBJECT

public:
    NewPage(Session& session, Dialogs& dialogs, QWidget* parent);

    void enter(const PageTopic& topic) override;
    bool stepBack() override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showChooser();
    void showList();

    Session& m_session;
    Dialogs& m_dialogs;
    /// The list was reached from the chooser, so Esc returns there.
    bool m_leadsBack = false;
};

} // namespace ninefold
