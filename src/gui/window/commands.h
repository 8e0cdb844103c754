#pragma once

#include "gui/window/mark_commands.h"
#include "gui/window/tool_commands.h"

#include <QCoreApplication>
#include <QObject>
#include <vector>

class QAbstractButton;
class QAction;
class QMainWindow;

namespace ninefold {

class Dialogs;
struct Display;
class PageArea;

/// Gives each action of the menus and the panel its effect, and keeps its state current.
class Commands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Commands)

public:
    Commands(Session& session, Dialogs& dialogs, Ui::MainWindow& ui, PageArea& area,
             QMainWindow& window);

    void refresh(const Display& display);
    void retranslate();

private:
    void connectGameMenu();
    void connectEditMenu();
    void connectSolveMenu();
    void connectExports();
    void connectPanel();
    void listRecentFiles();

    /// What the effect changes is shown once.
    template <typename Effect>
    void on(QAction* action, Effect effect);

    Session& m_session;
    Dialogs& m_dialogs;
    Ui::MainWindow& m_ui;
    PageArea& m_area;
    QMainWindow& m_window;
    MarkCommands m_marks;
    ToolCommands m_tools{m_session, m_ui};
    /// Each button does what its action does, and is enabled and checked with it.
    std::vector<std::pair<QAbstractButton*, QAction*>> m_mirrors;
};

} // namespace ninefold
