#pragma once

#include "gui/activities/activity.h"

#include <QCoreApplication>

namespace ninefold {

/// The puzzle that ends a lesson, or the test of a chapter. It is played and saved like any game,
/// so all that this knows of it comes from the game.
class WholePuzzleActivity : public Activity {
    Q_DECLARE_TR_FUNCTIONS(ninefold::WholePuzzleActivity)

public:
    explicit WholePuzzleActivity(Session& session) : Activity(session, Kind::WholePuzzle) {}

    void present(Display& display) override;
    /// No slip of a finger on H or Enter may cost a test.
    [[nodiscard]] Permits forbidden() const override;
    [[nodiscard]] bool outlastsMoves() const override { return true; }

protected:
    void followPosition() override;

private:
    [[nodiscard]] bool isTest() const;
    [[nodiscard]] Message lessonCard();
    [[nodiscard]] Message testCard();
    void askToTakeHelp();
};

} // namespace ninefold
