#pragma once

#include "gui/panel/side_panel.h"

#include <QCoreApplication>
#include <QObject>

namespace ninefold {

class Commands;
class Dialogs;
class PageArea;
struct Session;

/// Keeps the window showing the session as it is.
class Presenter : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Presenter)

public:
    Presenter(Session& session, const Dialogs& dialogs, PageArea& area, Commands& commands);

private:
    /// The one function that answers every change.
    void show();
    void showBoard(const Display& display);
    void showPanel(const Display& display);
    [[nodiscard]] std::optional<Message> notice() const;
    [[nodiscard]] SidePanel::Heading heading() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString subtitle() const;
    [[nodiscard]] QString shownRating() const;
    void followView();
    void celebrate();

    Session& m_session;
    const Dialogs& m_dialogs;
    PageArea& m_area;
    Commands& m_commands;
    /// The view is following the session, and not the player.
    bool m_isShowingBoard = false;
};

} // namespace ninefold
