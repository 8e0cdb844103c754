#include "gui/background.h"

#include <QCoreApplication>
#include <QThread>

#include <atomic>
#include <condition_variable>
#include <mutex>

namespace ninefold {
namespace {

/// Guards the count, and keeps a job alive from the test of its token until its event is posted.
std::mutex threadMutex;
std::condition_variable threadEnded;
int threadCount = 0;

/// Work uses fonts and translations, so it should end before the application does.
void outliveThreads()
{
    qAddPostRoutine([] { BackgroundJob::waitForAll(std::chrono::minutes(1)); });
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(outliveThreads)

struct BackgroundJob::Run {
    std::stop_source stop;
    std::atomic<bool> finished = false;
};

BackgroundJob::~BackgroundJob()
{
    cancel();
}

void BackgroundJob::cancel()
{
    if (const auto run = std::exchange(m_run, nullptr)) {
        const std::scoped_lock lock(threadMutex);
        run->stop.request_stop();
    }
    m_done = nullptr;
}

bool BackgroundJob::waitForAll(std::chrono::milliseconds limit)
{
    std::unique_lock lock(threadMutex);
    return threadEnded.wait_for(lock, limit, [] { return threadCount == 0; });
}

void BackgroundJob::launch(std::function<void(const std::stop_token&)> work,
                           std::function<void()> done)
{
    cancel();
    m_run = std::make_shared<Run>();
    m_done = std::move(done);
    const std::scoped_lock counting(threadMutex);
    // Not a std::thread: on Windows, Qt frees the fonts of such a thread on another, and crashes.
    QThread* thread = QThread::create([this, run = m_run, work = std::move(work)]() mutable {
        work(run->stop.get_token());
        work = nullptr;
        run->finished = true;

        const std::scoped_lock lock(threadMutex);
        if (!run->stop.stop_requested())
            QCoreApplication::postEvent(this, new QEvent(QEvent::User));
        --threadCount;
        threadEnded.notify_all();
    });
    connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->start();
    ++threadCount;
}

void BackgroundJob::customEvent(QEvent* /*event*/)
{
    // The event may be from a run that was cancelled since.
    if (!m_run || !m_run->finished)
        return;
    // Cancelled, so that this run's own event, if it is still to come, cannot outlive the job.
    const auto done = std::exchange(m_done, nullptr);
    cancel();
    // Last, since the receiver may start the next job, or destroy this one.
    done();
}

} // namespace ninefold
