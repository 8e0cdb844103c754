#pragma once

#include "game/attempt.h"
#include "game/study.h"
#include "gui/activities/activity.h"

#include <QCoreApplication>

namespace ninefold {

/// Answers each move in a practice position, and records how it went. It only watches the game.
class PracticeActivity : public Activity {
    Q_DECLARE_TR_FUNCTIONS(ninefold::PracticeActivity)

public:
    PracticeActivity(Session& session, Technique technique);

    void present(Display& display) override;
    bool handle(Command command) override;
    [[nodiscard]] bool outlastsMoves() const override { return true; }

protected:
    void enter() override;
    void followPosition() override;

private:
    [[nodiscard]] Message card();
    [[nodiscard]] bool isMiss() const;
    [[nodiscard]] bool isJustFound() const;
    void answer(Judgment judgment);
    void closeAnswer();
    void record(Encounter::Kind kind);
    void readStanding();
    /// This very position has made the technique a learned one.
    [[nodiscard]] bool isJustLearned() const { return !m_wasLearned && m_standing.isLearned(); }
    void goOn();
    void finish();

    Technique m_technique;
    Standing m_standing;
    bool m_wasLearned = false;
    Position m_start;
    /// A move is judged by how the board differs from this.
    Position m_judged;
    std::optional<Judgment> m_judgment;
    /// The step has been made, by the player or by a hint.
    bool m_isFound = false;
    bool m_isMissed = false;
};

} // namespace ninefold
