#include "text/teaching/hint_report.h"

#include "text/teaching/explain.h"

#include <QJsonDocument>

namespace ninefold {

void HintReport::add(const Hint& hint)
{
    const auto* next = std::get_if<NextStep>(&hint);
    if (!next)
        return addMessage(textOf(hint));
    const QJsonObject step = jsonOf(next->step, next->board);
    m_lines += step[u"text"].toString() + u'\n';
    m_steps.append(step);
}

void HintReport::addStartOf(std::span<const Waypoint> way)
{
    add(way.front().hint);
    for (const Waypoint& waypoint : way) {
        if (const auto* next = std::get_if<NextStep>(&waypoint.hint))
            m_way.push_back(*next);
    }
}

void HintReport::addMessage(const QString& message)
{
    m_lines += message + u'\n';
    m_messages.append(message);
}

std::string HintReport::json() const
{
    QJsonObject report{{"steps", m_steps}};
    QJsonArray way;
    for (const auto& [step, board] : m_way)
        way.append(jsonOf(step, board));
    if (!way.isEmpty())
        report["way"] = way;
    if (!m_messages.empty())
        report["message"] = m_messages.join(u' ');
    return QJsonDocument(report).toJson(QJsonDocument::Compact).toStdString();
}

} // namespace ninefold
