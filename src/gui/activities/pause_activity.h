#pragma once

#include "gui/activities/activity.h"

#include <QCoreApplication>

namespace ninefold {

/// Stops the clock and hides the puzzle.
class PauseActivity : public Activity {
    Q_DECLARE_TR_FUNCTIONS(ninefold::PauseActivity)

public:
    explicit PauseActivity(Session& session) : Activity(session, Kind::Pause) {}

    void present(Display& display) override;
    bool handle(Command command) override;
    bool handleClick(Cell cell) override;
    [[nodiscard]] Permits forbidden() const override { return ~Permits(Permit::Pause); }

protected:
    void enter() override;
    void leave() override;
};

} // namespace ninefold
