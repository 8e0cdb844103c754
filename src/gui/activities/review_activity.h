#pragma once

#include "game/review.h"
#include "gui/activities/activity.h"

#include <QCoreApplication>

namespace ninefold {

/// Pages through the pauses and mistakes of a won game. It stands on the win.
class ReviewActivity : public Activity {
    Q_DECLARE_TR_FUNCTIONS(ninefold::ReviewActivity)

public:
    explicit ReviewActivity(Session& session) : Activity(session, Kind::Review) {}

    /// Brings a solved game back to the board, as a detour, and reviews it.
    static void open(Session& session, GameId id);
    /// A game that cannot be reviewed is replayed.
    static void openAtBoard(Session& session);

    void present(Display& display) override;
    bool handle(Command command) override;
    bool handleClick(Cell cell) override;

protected:
    void followCursor() override;

private:
    [[nodiscard]] std::vector<Message::Choice> choicesFor(const Review::Moment& moment);
    [[nodiscard]] Message::Choice replayFrom(const QString& label, std::size_t step);
    /// Does nothing where there is no such moment.
    void choose(std::size_t moment);

    std::size_t m_chosen = 0;
};

} // namespace ninefold
