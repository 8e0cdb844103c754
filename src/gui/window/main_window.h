#pragma once

#include "gui/session/session.h"
#include "gui/window/dialogs.h"
#include "gui/window/look_and_language.h"

#include <QMainWindow>
#include <QPointer>
#include <memory>

namespace ninefold {

class Commands;
class KeyRouter;
class PageArea;
class Presenter;

namespace Ui {
class MainWindow;
}

/// Puts the session and its widgets together, and handles the window's own events.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const QString& databasePath = Autosave::usualDatabasePath(),
                        Seed seed = freshSeed());
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] Session& session() { return m_session; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] QSize usualSize() const;
    void followLook(const Preferences& before);
    void followMinimizing();
    /// A sentence for each thing that quitting now would lose.
    [[nodiscard]] QStringList workAtStake();
    void askToQuit(const QStringList& losses);

    Session m_session;
    LookAndLanguage m_look{m_session.settings};
    Dialogs m_dialogs{m_session, *this};
    std::unique_ptr<Ui::MainWindow> m_ui;
    PageArea* m_area;
    std::unique_ptr<KeyRouter> m_keys;
    std::unique_ptr<Commands> m_commands;
    std::unique_ptr<Presenter> m_presenter;
    /// The pause that began when the window was minimized, and ends when it is back.
    QPointer<Activity> m_pauseWhileMinimized;
    bool m_isBehindDialog = false;
    bool m_mayLoseWork = false;
};

} // namespace ninefold
