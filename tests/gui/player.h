#pragma once

#include "gui/board/board_model.h"
#include "gui/board/board_view.h"
#include "gui/pages/play_page.h"
#include "gui/window/main_window.h"
#include "support/puzzles.h"

#include <QTemporaryDir>
#include <QTest>

class QAbstractButton;

namespace ninefold::test {

/// Milliseconds to wait for background work on a busy machine.
inline constexpr int patience = 120000;

/// Lets nested layouts settle, each of which takes a turn of the event loop.
void layOut();
/// In its window.
[[nodiscard]] QRect placeOf(const QWidget* widget);

/// Someone at a real window with empty settings and saved games, who acts only through events.
class Player {
public:
    /// With a puzzle, pastes it.
    explicit Player(const char* puzzle = nullptr, Seed seed = Seed{1});

    /// Quits and starts again.
    void relaunch();
    void quit() { m_window.reset(); }
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1);
    /// Walks there with the arrow keys.
    void goTo(Cell cell);
    void type(Cell cell, int digit, Qt::KeyboardModifiers modifiers = {});
    /// Types the digit of `grid` into each cell that lacks it.
    void typeAll(const Grid& grid);
    void paste(const QString& text);

    [[nodiscard]] QPoint centerOf(Cell cell) const;
    void click(Cell cell, Qt::KeyboardModifiers modifiers = {});
    /// A visible button, by its text or object name. Null where there is none.
    [[nodiscard]] QAbstractButton* button(const QString& name) const;
    /// Throws where there is no such button.
    void click(const QString& name);
    /// A menu's action, by its object name.
    void choose(const char* action);
    /// Brings the focus to the dialog in front, or else the window, as a window manager would.
    QWidget* activate();
    /// Waits until a puzzle has been read or dealt, and solved, Check has answered, and a backup is
    /// made. Every action above ends with this. It does not wait for hints.
    void settle() const;

    [[nodiscard]] MainWindow& window() const { return *m_window; }
    [[nodiscard]] Session& session() const { return m_window->session(); }
    [[nodiscard]] const Game& game() const { return session().document.game(); }
    [[nodiscard]] BoardView& view() const { return m_window->findChild<PlayPage*>()->board(); }
    /// What the board shows.
    [[nodiscard]] const Scene& scene() const { return view().board().scene(); }
    [[nodiscard]] Grid digits() const { return scene().position.digits(); }
    [[nodiscard]] PageName page() const { return session().navigation.page(); }
    [[nodiscard]] Activity::Kind activity() const { return session().activities.top().kind(); }
    [[nodiscard]] bool isIn(Activity::Kind kind) const { return session().activities.has(kind); }
    [[nodiscard]] Display display() const { return session().activities.display(); }

    /// The text of the first label in view with this name. A notice comes before the card.
    [[nodiscard]] QString text(const char* label) const;
    [[nodiscard]] QString card() const { return text("cardTitle"); }

private:
    Random m_launches;
    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace ninefold::test
