#pragma once

#include "gui/activities/activity.h"

#include <utility>
#include <vector>

namespace ninefold {

/// What the window is doing: play at the bottom, and on it whatever was begun since.
class ActivityStack : public QObject {
public:
    explicit ActivityStack(Session& session);

    /// It takes the place of an activity of its own kind, and of a wait or a question.
    template <typename Started, typename... Arguments>
    Started& start(Arguments&&... arguments)
    {
        auto* activity = new Started(m_session, std::forward<Arguments>(arguments)...);
        push(activity);
        return *activity;
    }
    /// Also ends all that stands on it. Does nothing where there is none.
    void end(Activity::Kind kind);
    /// The player has turned to something else. A wait or a question ends, and the rest is kept.
    void interrupt();
    /// Leaves only what the game at the board begins with.
    void reset();

    [[nodiscard]] Activity& top() const { return *m_stack.back(); }
    [[nodiscard]] Activity* find(Activity::Kind kind) const;
    [[nodiscard]] bool has(Activity::Kind kind) const { return find(kind) != nullptr; }
    /// Nothing is allowed while another page hides the board.
    [[nodiscard]] bool allows(Permit permit) const;

    [[nodiscard]] Display display() const;
    /// False where no activity took it.
    bool handle(Activity::Command command);
    void handleClick(Cell cell);
    bool handleWriting(const Writing& writing);
    void followCursor();

private:
    void push(Activity* activity);
    void pop();
    void openGame();
    void followPosition();
    /// Asks from the top down, until one agrees.
    template <typename Ask>
    bool offer(Ask ask);

    Session& m_session;
    /// They are children of this object.
    std::vector<Activity*> m_stack;
};

} // namespace ninefold
