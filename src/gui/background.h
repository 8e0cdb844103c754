#pragma once

#include <QObject>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <utility>

namespace ninefold {

/// Runs one piece of work at a time off the window's thread. Starting another, cancelling, or
/// destroying the job asks the work to stop and drops its result. None of them waits, since work
/// may be stuck on a pipe or a server, so the work must own all that it refers to.
class BackgroundJob : public QObject {
public:
    BackgroundJob() = default;
    ~BackgroundJob() override;
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    /// Calls `work(std::stop_token)` on a new thread, then `done(result)` on this one.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        auto result = std::make_shared<std::optional<decltype(work(std::stop_token()))>>();
        launch([work = std::move(work),
                result](const std::stop_token& stop) mutable { result->emplace(work(stop)); },
               [done = std::move(done), result]() mutable { done(std::move(**result)); });
    }

    void cancel();
    /// Whether a result is still to come.
    [[nodiscard]] bool isRunning() const { return m_run != nullptr; }

    /// For the end of the program: whether the threads of all jobs ended in time. If not, the
    /// process must exit without destroying what they may still use.
    static bool waitForAll(std::chrono::milliseconds limit);

protected:
    void customEvent(QEvent* event) override;

private:
    struct Run;

    void launch(std::function<void(const std::stop_token&)> work, std::function<void()> done);

    std::shared_ptr<Run> m_run;
    std::function<void()> m_done;
};

} // namespace ninefold
