#pragma once

#include "game/hint/walk.h"

#include <QJsonArray>
#include <QStringList>

#include <string>

namespace ninefold {

/// The answer of `hint` and `explain` for one position, in the service and on the command line.
class HintReport {
public:
    /// A step, a mistake, or the reason why there is no step.
    void add(const Hint& hint);
    /// The first hint of the way, which must have one. JSON also has all its steps, as `way`.
    void addStartOf(std::span<const Waypoint> way);
    void addMessage(const QString& message);

    [[nodiscard]] bool hasSteps() const { return !m_steps.isEmpty(); }

    /// A line for each step and message, in order.
    [[nodiscard]] std::string text() const { return m_lines.toStdString(); }
    /// One line, without its end: `steps`, and `message` if there is more to say.
    [[nodiscard]] std::string json() const;

private:
    QString m_lines;
    QJsonArray m_steps;
    std::vector<NextStep> m_way;
    QStringList m_messages;
};

} // namespace ninefold
