#pragma once

#include "gui/window/dialogs.h"
#include "gui/window/mark_commands.h"

#include <QObject>

class QAction;
class QMainWindow;

namespace ninefold {

struct Position;

namespace Ui {
class MainWindow;
}

/// Gives each action of the menus and the panel its effect, and keeps its state current.
class Commands : public QObject {
    Q_OBJECT

public:
    Commands(Session& session, Controllers& controllers, Ui::MainWindow& ui, QMainWindow& window);

    void retranslate();

private:
    void connectGameMenu();
    void connectEditMenu();
    void connectViewMenu();
    void connectSolveMenu();
    void connectExports();
    void connectPanel();
    /// In a replay, the one that is shown.
    [[nodiscard]] const Position& positionToCopy() const;
    void listRecentFiles();
    void refresh();

    template <typename Effect>
    void on(QAction* action, Effect effect);

    Session& m_session;
    Controllers& m_controllers;
    Ui::MainWindow& m_ui;
    QMainWindow& m_window;
    Dialogs m_dialogs;
    MarkCommands m_marks{m_session, m_controllers, m_ui};
};

} // namespace ninefold
