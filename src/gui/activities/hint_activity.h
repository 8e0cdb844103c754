#pragma once

#include "game/hint/hint.h"
#include "gui/activities/activity.h"
#include "gui/activities/step_listing.h"

#include <QCoreApplication>

namespace ninefold {

/// Shows a hint stage by stage, a whole solution step by step, or any of the steps at hand.
class HintActivity : public Activity {
    Q_DECLARE_TR_FUNCTIONS(ninefold::HintActivity)

public:
    enum class Mode : std::uint8_t {
        OneStep,
        Walk,
        /// Every step that the position allows. They are listed anew when one has been applied.
        AllSteps,
        /// A step of an earlier position. That is no help, and there is nothing to apply.
        LookBack,
    };

    /// A single hint is a walk of one waypoint.
    HintActivity(Session& session, Mode mode, std::vector<Waypoint> waypoints);

    void present(Display& display) override;
    bool handle(Command command) override;

    /// Goes to a step of the listing.
    void turnTo(std::size_t step);
    /// Makes the position that a walk has reached the player's own.
    void playFromHere();

protected:
    void enter() override;

private:
    void addToListing(std::vector<Waypoint> alike);
    void forward();
    void back();
    void confirm();
    void apply();
    void openLinks();
    void showFrame(std::size_t frame);

    [[nodiscard]] bool isOnLastFrame() const { return m_frame + 1 == m_frames.size(); }
    [[nodiscard]] bool linksAreOpen() const
    {
        return m_frames.size() > m_explanation.stages.size();
    }
    [[nodiscard]] QString counter() const;
    [[nodiscard]] std::vector<Message::Choice> choices();
    [[nodiscard]] Message::Choice mainChoice();
    [[nodiscard]] Message::Choice choice(const QString& label, void (HintActivity::*act)());

    Mode m_mode;
    std::vector<Waypoint> m_waypoints;
    std::optional<StepListing> m_listing;
    bool m_forfeitsTime = false;
    std::size_t m_step = 0;
    Explanation m_explanation;
    /// The frames being paged through: the stages, with the links once they are asked for.
    std::vector<Frame> m_frames;
    std::size_t m_frame = 0;
};

} // namespace ninefold
