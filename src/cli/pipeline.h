#pragma once

#include "cli/messages.h"
#include "cli/output.h"
#include "cli/progress.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace ninefold::cli {

/// What one job contributes to the run.
struct Piece {
    std::string text;
    /// For standard error.
    std::string messages;
    ExitStatus status = ExitStatus::Done;
    /// The run ends here, unfinished: no later piece is written, and no file is replaced.
    bool endsRun = false;

    void raise(ExitStatus other) { status = std::max(status, other); }
    void endRun(const QString& message, ExitStatus outcome = ExitStatus::Error)
    {
        messages += messageLine(message);
        raise(outcome);
        endsRun = true;
    }
};

/// Runs jobs on several threads and writes their pieces in the order of submission, in bounded
/// memory. With one thread, each job runs at once on the caller's.
class Pipeline {
public:
    /// The token is stopped when the piece is no longer wanted.
    using Job = std::function<void(Piece&, const std::stop_token&)>;

    Pipeline(const QString& outputPath, std::size_t threads, std::optional<Goal> goal);
    ~Pipeline();

    /// False once the output has closed or a piece has ended the run: submit no more.
    [[nodiscard]] bool isRunning() const { return !m_stop.stop_requested(); }

    /// How many items the next job should take, from the pace so far: enough to hide the cost of
    /// a job, and few enough that threads share the work evenly.
    [[nodiscard]] std::size_t batchSize() const { return m_batchSize; }

    /// Waits while too much is pending. `items` counts toward the progress line.
    void submit(std::size_t items, Job job);
    void submit(Piece piece);

    /// Waits for every job, replaces the output file, and reports a failed write.
    [[nodiscard]] ExitStatus finish();

private:
    struct Task {
        std::size_t items = 0;
        Job job;
        Piece piece;
        bool isDone = false;
    };

    void work(std::stop_token shutdown);
    void runNext(std::unique_lock<std::mutex>& lock);
    void adaptBatchSize(std::size_t items, std::chrono::nanoseconds taken);
    void writeFinished(std::unique_lock<std::mutex>& lock);
    void write(const Task& task);

    Output m_output;
    ProgressLine m_progress;
    std::size_t m_threads;
    std::atomic<std::size_t> m_batchSize = 1;
    std::stop_source m_stop;
    ExitStatus m_status = ExitStatus::Done;

    std::mutex m_mutex;
    std::condition_variable_any m_hasWork;
    std::condition_variable m_hasRoom;
    /// Not yet written, oldest first. The first `m_started` have been taken by a thread.
    std::deque<Task> m_tasks;
    std::size_t m_started = 0;
    bool m_isWriting = false;
    /// Written pieces give their memory to new ones, which saves a page fault for each 4 KB.
    std::vector<std::string> m_spareTexts;
    std::vector<std::jthread> m_workers;
};

} // namespace ninefold::cli
