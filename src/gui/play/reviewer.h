#pragma once

#include "game/review.h"
#include "gui/background.h"
#include "gui/play/messages.h"

#include <memory>

namespace ninefold {

struct Session;

/// Reviews a won game in the background, and pages through its pauses and mistakes.
class Reviewer : public QObject {
    Q_OBJECT

public:
    explicit Reviewer(Session& session);

    /// Set while the board stands solved by the player, once the analysis has ended.
    [[nodiscard]] const std::shared_ptr<const Review>& review() const { return m_review; }
    /// Which of its moments the card is about.
    [[nodiscard]] std::size_t chosen() const { return m_chosen; }
    /// For the card, while nobody else has anything to say.
    [[nodiscard]] std::optional<Message> message();
    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }

    void back();
    void forward();
    /// Does nothing where the cell has no mark.
    void chooseAt(Cell cell);

signals:
    void changed();
    void explanationWanted(const ninefold::Waypoint& waypoint);
    void practiceWanted(ninefold::Technique technique);
    void replayWanted(std::size_t step);

private:
    void follow();
    void take(GameId game, Review review);
    void choose(std::size_t moment);
    [[nodiscard]] bool isInView() const;
    [[nodiscard]] std::vector<Message::Choice> choicesFor(const Review::Moment& moment);

    Session& m_session;
    /// Whether the board still stands as it did when the analysis began.
    bool m_isAwaited = false;
    std::shared_ptr<const Review> m_review;
    /// One for each moment.
    std::vector<HoldUps> m_holdUps;
    std::size_t m_chosen = 0;
    BackgroundJob m_job;
};

} // namespace ninefold
