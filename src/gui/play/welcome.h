#pragma once

#include "game/tutorial.h"
#include "gui/play/messages.h"
#include "text/teaching/frame.h"

namespace ninefold {

struct Session;

/// Greets a newcomer, and leads through the two-minute lesson on the real board. The lesson only
/// watches the game, and has the card whenever nothing else is being said.
class Welcome : public QObject {
    Q_OBJECT

public:
    static constexpr auto greetedKey = "welcome/greeted";

    explicit Welcome(Session& session);

    /// On the first launch only, offers the lesson.
    void greet();
    void startLesson();
    /// Leaves a lesson that is over. False where there is none.
    bool confirm();
    /// Check has flagged a digit.
    void noteCheck();

    /// Both are empty outside the lesson.
    [[nodiscard]] std::optional<Frame> frame() const;
    [[nodiscard]] std::optional<Message> message();

signals:
    /// What the lesson says or draws.
    void changed();
    /// The lesson has moved on to another task.
    void taskChanged();
    /// There is no earlier game to go back to.
    void puzzleWanted();

private:
    void follow();
    void leaveLesson();

    Session& m_session;
    std::optional<tutorial::Task> m_task;
    tutorial::Deeds m_deeds;
    /// What was at the board before the lesson.
    std::optional<GameId> m_interrupted;
};

} // namespace ninefold
