#include "cli/pipeline.h"

#include "platform/console.h"

namespace ninefold::cli {
namespace {

constexpr std::chrono::nanoseconds idealJobTime = std::chrono::milliseconds(4);
constexpr std::size_t largestBatch = 1024;

/// Enough for threads to run ahead of a slow job, and few enough to bound memory on any machine.
std::size_t mostPending(std::size_t threads)
{
    return threads + std::min<std::size_t>(7 * threads, 64);
}

} // namespace

Pipeline::Pipeline(const QString& outputPath, std::size_t threads, std::optional<Goal> goal)
    : m_output(outputPath), m_progress(std::move(goal)), m_threads(threads)
{
    if (!m_output.isOpen())
        m_stop.request_stop();
}

Pipeline::~Pipeline()
{
    m_stop.request_stop();
}

void Pipeline::submit(std::size_t items, Job job)
{
    std::unique_lock lock(m_mutex);
    m_hasRoom.wait(lock, [this] { return m_tasks.size() < mostPending(m_threads); });
    m_tasks.push_back({.items = items, .job = std::move(job)});
    if (m_threads == 1) {
        runNext(lock);
        return;
    }
    if (m_workers.size() < std::min(m_threads, m_tasks.size()))
        m_workers.emplace_back([this](std::stop_token shutdown) { work(shutdown); });
    m_hasWork.notify_one();
}

void Pipeline::submit(Piece piece)
{
    submit(0,
           [ready = std::move(piece)](Piece& result, const std::stop_token&) { result = ready; });
}

ExitStatus Pipeline::finish()
{
    std::unique_lock lock(m_mutex);
    m_hasRoom.wait(lock, [this] { return m_tasks.empty(); });
    m_progress.close();
    if (isRunning())
        m_output.commit();
    return m_output.reportFailure() ? ExitStatus::Error : m_status;
}

void Pipeline::work(std::stop_token shutdown)
{
    std::unique_lock lock(m_mutex);
    while (m_hasWork.wait(lock, shutdown, [this] { return m_started < m_tasks.size(); }))
        runNext(lock);
}

void Pipeline::runNext(std::unique_lock<std::mutex>& lock)
{
    // A deque's elements stay in place while others come and go at its ends.
    Task& task = m_tasks[m_started++];
    if (!m_spareTexts.empty()) {
        task.piece.text = std::move(m_spareTexts.back());
        m_spareTexts.pop_back();
    }

    lock.unlock();
    if (isRunning()) {
        const auto start = std::chrono::steady_clock::now();
        task.piece.text.clear();
        try {
            task.job(task.piece, m_stop.get_token());
        } catch (const std::exception& error) {
            // On a worker it would abort the process, and leave a partial file behind.
            task.piece = {};
            task.piece.endRun(messageFor(error));
        }
        adaptBatchSize(task.items, std::chrono::steady_clock::now() - start);
    }
    task.job = nullptr;
    lock.lock();

    task.isDone = true;
    writeFinished(lock);
}

void Pipeline::adaptBatchSize(std::size_t items, std::chrono::nanoseconds taken)
{
    if (items == 0)
        return;
    const auto fitting = items * idealJobTime.count() / std::max<std::int64_t>(taken.count(), 1);
    // A few quick items say little about the next ones, so growth is gradual.
    const std::size_t most = std::clamp(4 * items, batchSize(), largestBatch);
    m_batchSize = std::clamp<std::size_t>(fitting, 1, most);
}

/// One thread at a time does the writing, for itself and for the others.
void Pipeline::writeFinished(std::unique_lock<std::mutex>& lock)
{
    while (!m_isWriting && !m_tasks.empty() && m_tasks.front().isDone) {
        Task& task = m_tasks.front();
        m_isWriting = true;
        lock.unlock();
        if (isRunning())
            write(task);
        lock.lock();
        m_isWriting = false;

        if (m_spareTexts.size() < mostPending(m_threads))
            m_spareTexts.push_back(std::move(task.piece.text));
        m_tasks.pop_front();
        --m_started;
        // Each wake-up of the submitting thread interrupts a worker, so let it have much to do.
        if (m_tasks.size() <= mostPending(m_threads) / 2 || m_started == m_tasks.size())
            m_hasRoom.notify_one();
    }
}

void Pipeline::write(const Task& task)
{
    const Piece& piece = task.piece;
    std::unique_lock<std::mutex> hidden;
    if (m_output.isTerminal() || !piece.messages.empty())
        hidden = m_progress.hide();
    m_output.write(piece.text);
    if (m_output.isOpen()) {
        platform::writeTo(platform::Stream::Error, piece.messages);
        m_status = std::max(m_status, piece.status);
    }
    m_progress.advance(task.items);
    if (piece.endsRun || !m_output.isOpen())
        m_stop.request_stop();
}

} // namespace ninefold::cli
