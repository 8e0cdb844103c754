#pragma once

#include <QObject>

namespace ninefold {

/// The one signal that says that something in the session has changed.
class Changes : public QObject {
    Q_OBJECT

public:
    /// Holds the signal back while it lives, so that a change of many parts is shown once, whole.
    class Batch {
    public:
        explicit Batch(Changes& changes) : m_changes(changes) { ++m_changes.m_openBatches; }
        ~Batch();
        Q_DISABLE_COPY_MOVE(Batch)

    private:
        Changes& m_changes;
    };

    void announce() { const Batch batch(*this); }

signals:
    void happened();

private:
    int m_openBatches = 0;
    bool m_isPending = false;
};

} // namespace ninefold
