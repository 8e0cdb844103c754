#pragma once

#include <QObject>

#include <functional>
#include <list>
#include <memory>
#include <stop_token>
#include <utility>

namespace ninefold {

/// Runs one piece of work at a time off the window's thread. Starting another, or cancelling,
/// asks the old one to stop and drops its result, without waiting for it. Only the destructor
/// waits, so declare the job after whatever its work refers to.
class BackgroundJob : public QObject {
public:
    BackgroundJob();
    ~BackgroundJob() override;
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    /// Calls `work(std::stop_token)` on a new thread, then `done(result)` on this one.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        launch([work = std::move(work), done = std::move(done)](std::stop_token stop) mutable {
            auto result = std::make_shared<decltype(work(stop))>(work(stop));
            return Delivery(
                [done = std::move(done), result]() mutable { done(std::move(*result)); });
        });
    }

    void cancel();
    /// Whether a result is still to come.
    [[nodiscard]] bool isRunning() const;

protected:
    void customEvent(QEvent* event) override;

private:
    using Delivery = std::function<void()>;
    struct Run;

    void launch(std::function<Delivery(std::stop_token)> task);

    std::list<std::unique_ptr<Run>> m_runs;
};

} // namespace ninefold
