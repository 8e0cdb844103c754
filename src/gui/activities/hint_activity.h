#pragma once

#include "game/hint/overview.h"
#include "gui/activities/activity.h"
#include "gui/activities/step_listing.h"

#include <QCoreApplication>

namespace ninefold {

/// Shows the way to a digit stage by stage, a whole solution step by step, or any of the steps at
/// hand.
class HintActivity : public Activity {
    Q_DECLARE_TR_FUNCTIONS(ninefold::HintActivity)

public:
    enum class Mode : std::uint8_t {
        /// The way to a digit. It stays open while its steps are applied.
        ShortWay,
        Walk,
        /// Every step that the position allows. They are listed anew when one has been applied.
        AllSteps,
        /// The way from an earlier position. That is no help, and there is nothing to apply.
        LookBack,
    };

    /// Where a way goes on after a move. The steps before `step` are on the board.
    struct Resumption {
        std::size_t step = 0;
        bool showsResult = false;
    };

    /// `asked` is the cell that the player asked about, with its digit.
    HintActivity(Session& session, Mode mode, std::vector<Waypoint> waypoints,
                 std::optional<Candidate> asked = {}, std::optional<Resumption> resumed = {});

    void present(Display& display) override;
    bool handle(Command command) override;
    /// A digit that is typed does what the card asks for, whatever the mode. A candidate that is
    /// removed so leaves the hint open for the others.
    bool handleWriting(const Writing& writing) override;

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
    void resume(Resumption resumption);
    void reveal();
    /// Where no step can be found, a cell can be revealed instead.
    [[nodiscard]] bool offersCell() const;
    void moveToOpenCell();
    void openLinks();
    void showFrame(std::size_t frame);

    [[nodiscard]] bool isOnLastFrame() const { return m_frame + 1 == m_frames.size(); }
    [[nodiscard]] bool isAtEnd() const
    {
        return isOnLastFrame() && m_step + 1 == m_waypoints.size();
    }
    [[nodiscard]] bool linksAreOpen() const
    {
        return m_frames.size() > m_explanation.stages.size();
    }
    [[nodiscard]] std::size_t stepsApplied() const { return m_resumed ? m_resumed->step : 0; }
    [[nodiscard]] bool isOnPreface() const { return m_hasPreface && m_step == 0 && m_frame == 0; }
    /// Whether Enter applies the step that is shown. Otherwise it reads on.
    [[nodiscard]] bool offersApply() const;
    [[nodiscard]] QString counter() const;
    [[nodiscard]] std::vector<Message::Choice> choices();
    [[nodiscard]] std::vector<Message::Choice> asides();
    [[nodiscard]] Message::Choice choice(const QString& label, void (HintActivity::*act)());

    Mode m_mode;
    std::vector<Waypoint> m_waypoints;
    std::optional<Candidate> m_asked;
    std::optional<Resumption> m_resumed;
    std::optional<StepListing> m_listing;
    Listed m_listed;
    bool m_forfeitsTime = false;
    /// The first step begins with a frame that says why the way leads to another cell.
    bool m_hasPreface = false;
    std::size_t m_step = 0;
    Explanation m_explanation;
    /// The frames being paged through: the stages, with the links once they are asked for.
    std::vector<Frame> m_frames;
    std::size_t m_frame = 0;
};

} // namespace ninefold
