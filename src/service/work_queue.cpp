#include "service/work_queue.h"

namespace ninefold::service {

WorkQueue::WorkQueue(std::size_t threads, std::size_t capacity, std::chrono::milliseconds timeLimit)
    : m_watchdog(timeLimit), m_room(threads + capacity)
{
    while (m_workers.size() < threads)
        m_workers.emplace_back([this] { work(); });
}

WorkQueue::~WorkQueue()
{
    close();
}

bool WorkQueue::trySubmit(Job job)
{
    const std::scoped_lock lock(m_mutex);
    if (m_room == 0 || m_closing.stop_requested())
        return false;
    --m_room;
    m_waiting.push_back(
        {std::move(job), std::make_unique<Watchdog::Watch>(m_watchdog, m_closing.get_token())});
    m_hasWork.notify_one();
    return true;
}

void WorkQueue::close()
{
    m_closing.request_stop();
    m_workers.clear();
}

void WorkQueue::work()
{
    std::unique_lock lock(m_mutex);
    while (m_hasWork.wait(lock, m_closing.get_token(), [this] { return !m_waiting.empty(); })) {
        const Entry entry = std::move(m_waiting.front());
        m_waiting.pop_front();
        lock.unlock();
        entry.job(entry.watch->token());
        lock.lock();
        ++m_room;
    }
}

} // namespace ninefold::service
