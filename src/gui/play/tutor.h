#pragma once

#include "game/hint/hint.h"
#include "gui/background.h"
#include "gui/play/messages.h"
#include "gui/play/step_listing.h"
#include "text/teaching/frame.h"

namespace ninefold {

struct Session;

/// Shows a hint stage by stage, a whole solution step by step, or any of the steps at hand.
/// Searches run in the background, and a search or a hint ends when the position changes.
class Tutor : public QObject {
    Q_OBJECT

public:
    /// What the board shows in place of the game.
    struct Page {
        const Position& position;
        const Frame& frame;
        /// Its place in the listing.
        std::size_t step = 0;
    };

    explicit Tutor(Session& session);

    /// Opens a hint, or tells more of the open one.
    void hint();
    void walkThrough();
    /// Lists every step that the position allows, and does so anew when one has been applied.
    void listSteps();
    /// Explains a step of an earlier position. That is no help, and there is nothing to apply.
    void lookBackAt(Waypoint waypoint);

    void forward();
    void back();
    /// Goes to a step of the listing.
    void turnTo(std::size_t step);
    /// Applies the step, or goes on where steps are only read. False where none is open.
    bool confirm();
    /// Makes the position that a walk has reached the player's own.
    void playFromHere();
    void close();

    [[nodiscard]] std::optional<Page> page() const;
    /// Null where there is none to show.
    [[nodiscard]] const StepListing* listing() const;

signals:
    void pageChanged();
    /// A listing only grows, until it is gone.
    void listingChanged();
    void lessonWanted(ninefold::Technique technique);

private:
    enum class Mode : std::uint8_t { OneStep, Walk, AllSteps, LookBack };

    /// Keys that were pressed while the search ran.
    struct TypedAhead {
        int forward = 0;
        bool confirm = false;
    };

    template <typename Search>
    void search(Mode mode, const QString& title, Search work);
    void begin(std::vector<Waypoint> waypoints);
    void addToListing(std::vector<Waypoint> alike);
    void count();
    void openLinks();
    void apply();
    void show();
    [[nodiscard]] bool isOpen() const { return !m_waypoints.empty(); }
    [[nodiscard]] bool isSearching() const { return !isOpen() && m_job.isRunning(); }
    [[nodiscard]] bool isOnLastFrame() const { return m_frame + 1 == m_frames.size(); }
    [[nodiscard]] bool linksAreOpen() const
    {
        return m_frames.size() > m_explanation.stages.size();
    }
    [[nodiscard]] QString counter() const;
    [[nodiscard]] std::vector<Message::Choice> choices();
    [[nodiscard]] Message::Choice mainChoice();
    [[nodiscard]] Message::Choice choice(const QString& label, void (Tutor::*act)());

    Session& m_session;
    Mode m_mode = Mode::OneStep;
    /// A hint is a walk of one waypoint.
    std::vector<Waypoint> m_waypoints;
    std::optional<StepListing> m_listing;
    /// Asking again about the same position is the same hint.
    bool m_isCounted = false;
    bool m_forfeitsTime = false;
    std::size_t m_step = 0;
    Explanation m_explanation;
    /// The frames being paged through: the stages, with the links once they are asked for.
    std::vector<Frame> m_frames;
    std::size_t m_frame = 0;
    TypedAhead m_typedAhead;
    BackgroundJob m_job;
};

} // namespace ninefold
