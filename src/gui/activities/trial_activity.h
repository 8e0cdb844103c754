#pragma once

#include "gui/activities/activity.h"

#include <QCoreApplication>

namespace ninefold {

/// A setter plays a draft. Nothing of it is saved or counted, and the player's own game waits.
class TrialActivity : public Activity {
    Q_DECLARE_TR_FUNCTIONS(ninefold::TrialActivity)

public:
    explicit TrialActivity(Session& session) : Activity(session, Kind::Trial) {}

    /// Ends the test.
    [[nodiscard]] static Message::Choice wayBack(Session& session, bool isPrimary);

    void present(Display& display) override;
    [[nodiscard]] bool outlastsMoves() const override { return true; }
};

} // namespace ninefold
