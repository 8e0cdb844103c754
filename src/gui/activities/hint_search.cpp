#include "gui/activities/hint_search.h"

#include "game/hint/overview.h"
#include "gui/session/session.h"

namespace ninefold {
namespace {

std::vector<Waypoint> waypointsFor(HintActivity::Mode mode, const Position& position,
                                   LazyAnswerKey& key, const std::stop_token& stop)
{
    if (mode == HintActivity::Mode::Walk)
        return walkFrom(position, key, stop);
    if (mode == HintActivity::Mode::AllSteps)
        return stepsAfter(std::nullopt, position, key, stop);
    const auto found = hintFor(position, key, stop);
    return found ? std::vector{Waypoint{position, *found}} : std::vector<Waypoint>();
}

} // namespace

HintSearch::HintSearch(Session& session, HintActivity::Mode mode)
    : WaitingActivity(session, For::Answer,
                      mode == HintActivity::Mode::Walk ? tr("Working out the solution…")
                                                       : tr("Looking for the next step…")),
      m_mode(mode)
{
}

void HintSearch::enter()
{
    const Document& document = session().document;
    run([mode = m_mode, position = document.position(), key = document.answerKey()](
            const std::stop_token& stop) { return waypointsFor(mode, position, *key, stop); },
        [this](std::vector<Waypoint> waypoints) {
            Activity& hint = session().activities.start<HintActivity>(m_mode, std::move(waypoints));
            for (const Command command : m_typedAhead) {
                if (!hint.hasEnded())
                    hint.handle(command);
            }
        });
}

void HintSearch::present(Display& display)
{
    WaitingActivity::present(display);
    // The pad would otherwise flash up between one list and the next.
    static const StepListing empty;
    if (m_mode == HintActivity::Mode::AllSteps) {
        display.listing = &empty;
        display.listedStep.reset();
    }
}

bool HintSearch::handle(Command command)
{
    if (command != Command::AskHint && command != Command::Confirm)
        return WaitingActivity::handle(command);
    m_typedAhead.push_back(command);
    return true;
}

} // namespace ninefold
