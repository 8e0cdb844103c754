#pragma once

#include "game/review.h"
#include "gui/background.h"

#include <memory>

namespace ninefold {

struct Session;

/// Reviews each won game in the background. It does so unasked, and goes on when the player does,
/// so that Learn hears of the pauses.
class GameAnalysis {
public:
    explicit GameAnalysis(Session& session) : m_session(session) {}

    /// Of the game at the board, as it stands.
    void start();
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }

    /// Null until the analysis that was started last has ended.
    [[nodiscard]] const std::shared_ptr<const Review>& review() const { return m_review; }
    /// How often the technique of a moment has held the player up lately.
    [[nodiscard]] HoldUps holdUpsAt(std::size_t moment) const { return m_holdUps.at(moment); }

private:
    void take(GameId game, Day won, Review review);

    Session& m_session;
    std::shared_ptr<const Review> m_review;
    std::vector<HoldUps> m_holdUps;
    BackgroundJob m_job;
};

} // namespace ninefold
