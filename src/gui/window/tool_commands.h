#pragma once

#include <QObject>

namespace ninefold {

struct Session;

namespace Ui {
class MainWindow;
}

/// Gives their effects to the Edit menu's ways of marking and selecting cells.
class ToolCommands : public QObject {
public:
    ToolCommands(Session& session, Ui::MainWindow& ui);

    void refresh();

private:
    Session& m_session;
    Ui::MainWindow& m_ui;
};

} // namespace ninefold
