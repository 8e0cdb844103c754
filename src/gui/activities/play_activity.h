#pragma once

#include "gui/activities/activity.h"

namespace ninefold {

/// Solving the puzzle. It is always at the bottom of the stack.
class PlayActivity : public Activity {
public:
    explicit PlayActivity(Session& session) : Activity(session, Kind::Play) {}

    void present(Display& display) override;
    bool handle(Command command) override;
    bool handleClick(Cell cell) override;
    [[nodiscard]] bool outlastsMoves() const override { return true; }

private:
    [[nodiscard]] Scene scene() const;
    void addExpertMarks(Scene& scene) const;
    [[nodiscard]] std::optional<Message> card(const Scene& shown) const;
    void escape();
};

} // namespace ninefold
