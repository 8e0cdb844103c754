#pragma once

#include "gui/background.h"

#include <QTimer>

namespace ninefold {

/// A background job that tells when it has lasted long enough for the player to notice.
class PatientJob {
public:
    PatientJob(std::chrono::milliseconds patience, std::function<void()> becameSlow)
    {
        m_patience.setInterval(patience);
        m_patience.setSingleShot(true);
        QObject::connect(&m_patience, &QTimer::timeout, &m_job,
                         [this, becameSlow = std::move(becameSlow)] {
                             if (isRunning())
                                 becameSlow();
                         });
    }

    /// As `BackgroundJob::start`.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        m_patience.start();
        m_job.start(std::move(work), std::move(done));
    }
    void cancel() { m_job.cancel(); }

    [[nodiscard]] bool isRunning() const { return m_job.isRunning(); }
    [[nodiscard]] bool isSlow() const { return isRunning() && !m_patience.isActive(); }

private:
    QTimer m_patience;
    BackgroundJob m_job;
};

} // namespace ninefold
