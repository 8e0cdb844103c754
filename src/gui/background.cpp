#include "gui/background.h"

#include <QCoreApplication>

#include <atomic>
#include <thread>

namespace ninefold {

struct BackgroundJob::Run {
    Delivery delivery;
    std::atomic<bool> finished = false;
    /// Last, so that it is joined before the rest is destroyed.
    std::jthread thread;

    [[nodiscard]] bool isWanted() const { return !thread.get_stop_token().stop_requested(); }
};

BackgroundJob::BackgroundJob() = default;

BackgroundJob::~BackgroundJob()
{
    cancel();
    m_runs.clear();
}

void BackgroundJob::cancel()
{
    if (!m_runs.empty())
        m_runs.back()->thread.request_stop();
}

bool BackgroundJob::isRunning() const
{
    return !m_runs.empty() && m_runs.back()->isWanted();
}

void BackgroundJob::launch(std::function<Delivery(std::stop_token)> task)
{
    cancel();
    Run* run = m_runs.emplace_back(std::make_unique<Run>()).get();
    run->thread = std::jthread([this, run, task = std::move(task)](std::stop_token stop) {
        run->delivery = task(stop);
        run->finished = true;
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
    });
}

void BackgroundJob::customEvent(QEvent* /*event*/)
{
    Delivery delivery;
    m_runs.remove_if([&](const std::unique_ptr<Run>& run) {
        const bool finished = run->finished;
        if (finished && run->isWanted())
            delivery = std::move(run->delivery);
        return finished;
    });
    // Last, since the receiver may start the next job, or destroy this one.
    if (delivery)
        delivery();
}

} // namespace ninefold
