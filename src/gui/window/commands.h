#pragma once

#include "gui/window/dialogs.h"

#include <QObject>

class QAction;
class QMainWindow;

namespace ninefold {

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
    void listRecentFiles();
    void showNewGameMenu();
    void refresh();

    template <typename Effect>
    void on(QAction* action, Effect effect);

    Session& m_session;
    Controllers& m_controllers;
    Ui::MainWindow& m_ui;
    QMainWindow& m_window;
    Dialogs m_dialogs;
};

} // namespace ninefold
