#pragma once

#include "game/hint/hint.h"
#include "gui/background.h"
#include "gui/play/messages.h"
#include "text/teaching/frame.h"

namespace ninefold {

struct Session;

/// Shows a hint stage by stage, or a whole solution step by step. Searches run in the background,
/// and a search or a hint ends when the position changes.
class Tutor : public QObject {
    Q_OBJECT

public:
    /// What the board shows in place of the game.
    struct Page {
        const Position& position;
        const Frame& frame;
    };

    explicit Tutor(Session& session);

    /// Opens a hint, or tells more of the open one.
    void hint();
    void walkThrough();
    void forward();
    void back();
    /// Applies the hint, or goes on in a walk-through. False where neither is open.
    bool confirm();
    void close();

    [[nodiscard]] std::optional<Page> page() const;

signals:
    void pageChanged();
    void lessonWanted(ninefold::Technique technique);

private:
    /// Keys that were pressed while the search ran.
    struct TypedAhead {
        int forward = 0;
        bool confirm = false;
    };

    template <typename Search>
    void search(bool isWalk, const QString& title, Search work);
    void turnTo(std::size_t step);
    void openLinks();
    void playFromHere();
    void apply();
    void show();
    [[nodiscard]] bool isOpen() const { return !m_waypoints.empty(); }
    [[nodiscard]] bool isOnLastFrame() const { return m_frame + 1 == m_frames.size(); }
    [[nodiscard]] std::vector<Message::Choice> hintChoices();
    [[nodiscard]] std::vector<Message::Choice> walkChoices();
    [[nodiscard]] Message::Choice choice(const QString& label, void (Tutor::*act)());

    Session& m_session;
    /// A hint is a walk of one waypoint.
    std::vector<Waypoint> m_waypoints;
    bool m_isWalk = false;
    std::size_t m_step = 0;
    Explanation m_explanation;
    /// The frames being paged through: the stages, with the links once they are asked for.
    std::vector<Frame> m_frames;
    std::size_t m_frame = 0;
    TypedAhead m_typedAhead;
    BackgroundJob m_job;
};

} // namespace ninefold
