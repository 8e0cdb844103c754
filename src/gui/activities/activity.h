#pragma once

#include "gui/activities/display.h"
#include "gui/background.h"

#include <QFlags>
#include <QObject>

namespace ninefold {

struct Session;

/// What the player can do at the board, unless an activity forbids it.
enum class Permit : std::uint8_t {
    /// Digits, notes, colors and marks.
    Write = 0x01,
    /// Undo, Redo and Restart.
    Undo = 0x02,
    /// Check, hints and the solution.
    Help = 0x04,
    Pause = 0x08,
    Replay = 0x10,
    AutoNotes = 0x20,
    /// The time counts.
    Clock = 0x40,
};
using Permits = QFlags<Permit>;

inline constexpr Permits allPermits = ~Permits();

struct Writing {
    CellSet cells;
    Digit digit;
    bool isNote = false;
};

/// Something that the window is doing. It says what the board and the card show and what is
/// allowed, and it answers commands. `ActivityStack` owns it, and asks the top one first.
class Activity : public QObject {
public:
    enum class Kind : std::uint8_t {
        Play,
        Welcome,
        Tutorial,
        Example,
        Practice,
        WholePuzzle,
        Trial,
        Hinting,
        Win,
        Review,
        Replay,
        Pause,
        Waiting,
        Question,
    };

    enum class Command : std::uint8_t {
        /// Enter.
        Confirm,
        Escape,
        /// Page Up and Page Down.
        Back,
        Forward,
        /// H, or the button.
        AskHint,
        /// Ctrl+H.
        AskAboutCell,
        /// Delete, or the button.
        Erase,
        // These keys go to the widget with the focus unless an activity takes them.
        Left,
        Right,
        Home,
        End,
        Space,
    };

    Activity(Session& session, Kind kind) : m_session(session), m_kind(kind) {}

    [[nodiscard]] Kind kind() const { return m_kind; }
    [[nodiscard]] bool hasEnded() const { return m_hasEnded; }
    /// Also ends all that stands on it. The object lives until the event loop runs again.
    void end();

    virtual void present(Display& display) = 0;
    /// False passes the command on to the activity below.
    virtual bool handle(Command /*command*/) { return false; }
    /// The same, for a plain click on a cell.
    virtual bool handleClick(Cell /*cell*/) { return false; }
    /// The same, for a digit or a note that is about to be written or taken off.
    virtual bool handleWriting(const Writing& /*writing*/) { return false; }
    [[nodiscard]] virtual Permits forbidden() const { return {}; }
    /// Most activities are about one position, and end when it changes.
    [[nodiscard]] virtual bool outlastsMoves() const { return false; }

protected:
    virtual void enter() {}
    /// It has been covered, by another activity or page, or is about to end.
    virtual void rest() {}
    virtual void leave() {}
    virtual void followCursor() {}
    virtual void followPosition() {}

    [[nodiscard]] Session& session() const { return m_session; }
    /// Cancelled when the activity ends.
    [[nodiscard]] BackgroundJob& job() { return m_job; }

private:
    friend class ActivityStack;

    Session& m_session;
    Kind m_kind;
    bool m_hasEnded = false;
    BackgroundJob m_job;
};

} // namespace ninefold
