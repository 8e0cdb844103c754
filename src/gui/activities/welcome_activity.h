#pragma once

#include "gui/activities/activity.h"

#include <QCoreApplication>

namespace ninefold {

/// Offers a newcomer the lesson and relaxed play, until their first move.
class WelcomeActivity : public Activity {
    Q_DECLARE_TR_FUNCTIONS(ninefold::WelcomeActivity)

public:
    explicit WelcomeActivity(Session& session) : Activity(session, Kind::Welcome) {}

    void present(Display& display) override;
    bool handle(Command command) override;
    [[nodiscard]] bool outlastsMoves() const override { return true; }

protected:
    void leave() override;
    void followPosition() override;

private:
    void startSmall();
    void relax();
};

} // namespace ninefold
