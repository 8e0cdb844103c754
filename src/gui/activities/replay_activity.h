#pragma once

#include "game/journal.h"
#include "gui/activities/activity.h"

#include <QCoreApplication>
#include <QTimer>

namespace ninefold {

/// Steps or plays through the game as it was played.
class ReplayActivity : public Activity {
    Q_DECLARE_TR_FUNCTIONS(ninefold::ReplayActivity)

public:
    explicit ReplayActivity(Session& session, std::size_t step = 0);

    void present(Display& display) override;
    bool handle(Command command) override;
    [[nodiscard]] Permits forbidden() const override { return ~Permits(Permit::Replay); }

protected:
    void enter() override;
    void rest() override { m_nextStep.stop(); }
    void leave() override;

private:
    [[nodiscard]] Message card();
    void back() { seek(m_step > 0 ? m_step - 1 : 0); }
    void forward() { seek(m_step + 1); }
    /// At the end, it plays from the start.
    void playOrPause();
    /// Stops playing.
    void seek(std::size_t step);
    void playFrom(std::size_t step);
    void show(std::size_t step);

    Recording m_recording;
    std::size_t m_step;
    Position m_before;
    Position m_position;
    Cell m_cursorInGame;
    /// Runs while it plays.
    QTimer m_nextStep;
};

} // namespace ninefold
