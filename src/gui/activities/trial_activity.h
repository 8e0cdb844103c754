#pragma once

#include "gui/activities/activity.h"

#include <QCoreApplication>

namespace ninefold {

class Puzzle;

/// A setter plays a draft. Nothing of it is saved or counted, and the player's own game waits.
class TrialActivity : public Activity {
    Q_DECLARE_TR_FUNCTIONS(ninefold::TrialActivity)

public:
    explicit TrialActivity(Session& session) : Activity(session, Kind::Trial) {}

    /// A test of the same puzzle that is still on the board goes on.
    static void open(Session& session, const Puzzle& puzzle);
    /// Ends the test.
    [[nodiscard]] static Message::Choice wayBack(Session& session, bool isPrimary);

    void present(Display& display) override;
    [[nodiscard]] bool outlastsMoves() const override { return true; }
};

} // namespace ninefold
