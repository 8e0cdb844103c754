#pragma once

#include <QCoreApplication>
#include <QObject>

#include <array>

class QAction;

namespace ninefold {

class SidePanel;
struct Session;

namespace Ui {
class MainWindow;
}

/// Gives the Marks menu and the panel's bar their effects, and shows both only when asked for.
class MarkCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ninefold::MarkCommands)

public:
    MarkCommands(Session& session, Ui::MainWindow& ui, SidePanel& panel);

    void refresh();

private:
    void connectMenu();
    void connectBar();
    void setShown(bool shown);
    /// In the order of `MarkTool`.
    [[nodiscard]] std::array<QAction*, 4> toolActions() const;

    Session& m_session;
    Ui::MainWindow& m_ui;
    SidePanel& m_panel;
};

} // namespace ninefold
