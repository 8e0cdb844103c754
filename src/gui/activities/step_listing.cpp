#include "gui/activities/step_listing.h"

#include "game/hint/overview.h"
#include "text/teaching/explain.h"
#include "text/teaching/lessons.h"

namespace ninefold {
namespace {

StepListing::Line lineAbout(const Waypoint& waypoint, std::size_t step)
{
    if (const auto* next = std::get_if<NextStep>(&waypoint.hint))
        return {.step = step,
                .name = TechniqueNames::of(next->step.technique),
                .detail = shorthandOf(next->step, next->board.layout()),
                .spoken = headlineOf(next->step, next->board.layout())};
    const QString title = explain(waypoint.hint).stages.back().title;
    return {.step = step, .name = title, .spoken = title};
}

} // namespace

StepListing::StepListing(std::span<const Waypoint> walk)
    : m_stepCount(walk.size() - 1), m_hardest(hardestOf(walk)), m_isWalk(true), m_isFinished(true)
{
    for (const auto [first, count] : stretchesOf(walk)) {
        Group& group = m_groups.emplace_back(Group{lineOfWalk(walk[first], first)});
        if (count == 1)
            continue;
        for (std::size_t step = first; step < first + count; ++step)
            group.steps.push_back(lineOfWalk(walk[step], step));
        Line& heading = group.heading;
        heading.name = techniqueOf(walk[first].hint) != Technique::CageCombinations
                           ? tr("%n singles", nullptr, static_cast<int>(count))
                           : tr("%n cage combinations", nullptr, static_cast<int>(count));
        heading.detail.clear();
        heading.spoken =
            tr("Steps %1 to %2: %3").arg(first + 1).arg(first + count).arg(heading.name);
    }
}

StepListing::Line StepListing::lineOfWalk(const Waypoint& waypoint, std::size_t step) const
{
    Line line = lineAbout(waypoint, step);
    if (!canApply(waypoint.hint))
        return line;
    line.number = QString::number(step + 1);
    line.isHardest = step == m_hardest;
    line.spoken = (line.isHardest ? tr("Step %1, the hardest. %2") : tr("Step %1. %2"))
                      .arg(line.number, line.spoken);
    if (line.isHardest)
        line.detail = tr("hardest");
    return line;
}

void StepListing::add(std::span<const Waypoint> alike)
{
    Group& group = m_groups.emplace_back(Group{lineAbout(alike.front(), m_stepCount)});
    if (!techniqueOf(alike.front().hint))
        return;
    for (const Waypoint& waypoint : alike) {
        // The heading names the technique, so each line has room for its result.
        Line& line = group.steps.emplace_back(lineAbout(waypoint, m_stepCount++));
        line.name = std::exchange(line.detail, {});
    }
    Line& heading = group.heading;
    heading.detail = QString::number(alike.size());
    //: %1 is a technique.
    heading.spoken = tr("%1: %n steps", nullptr, static_cast<int>(alike.size())).arg(heading.name);
}

QString StepListing::title() const
{
    return m_isWalk ? tr("Steps of the solution") : tr("Steps available now");
}

QString StepListing::caption() const
{
    const int count = static_cast<int>(m_stepCount);
    if (m_hardest)
        return tr("%n steps; the hardest is step %1", nullptr, count).arg(*m_hardest + 1);
    if (m_isWalk)
        return title();
    if (!m_isFinished)
        return tr("Searching… %1 so far").arg(count);
    return count == 0 ? tr("Fix this first") : tr("%n steps are available now", nullptr, count);
}

} // namespace ninefold
