#pragma once

#include "gui/activities/activity.h"

#include <QCoreApplication>
#include <QTimer>
#include <functional>

namespace ninefold {

/// Work that the player waits for, and can cancel. It shows once it has lasted long enough to be
/// noticed. Whatever ends the activity cancels the work.
class WaitingActivity : public Activity {
    Q_DECLARE_TR_FUNCTIONS(ninefold::WaitingActivity)

public:
    enum class For : std::uint8_t {
        /// The player can play on, and a move ends the wait.
        Answer,
        /// The board is about to be replaced, so it takes no input.
        Puzzle,
    };

    WaitingActivity(Session& session, For what, QString title);

    /// Calls `work(std::stop_token)` on another thread, then ends and calls `done(result)`.
    template <typename Work, typename Done>
    void run(Work work, Done done)
    {
        job().start(std::move(work), [this, done = std::move(done)](auto result) {
            finish([&] { done(std::move(result)); });
        });
    }
    /// Ends the wait, and shows what `next` does in the same moment.
    void finish(const std::function<void()>& next);

    void present(Display& display) override;
    bool handle(Command command) override;
    [[nodiscard]] Permits forbidden() const override;

private:
    For m_what;
    QString m_title;
    QTimer m_patience;
};

} // namespace ninefold
