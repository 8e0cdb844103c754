#include "gui/activities/hint_search.h"

#include "game/hint/overview.h"
#include "gui/session/session.h"

namespace ninefold {
namespace {

struct FoundHints {
    std::vector<Waypoint> waypoints;
    std::optional<Candidate> asked{};
};

FoundHints searchHints(HintActivity::Mode mode, const Position& position, LazyAnswerKey& lazyKey,
                       const HintOptions& options, const std::stop_token& stop)
{
    if (mode == HintActivity::Mode::Walk)
        return {walkFrom(position, lazyKey, options, stop)};
    if (mode == HintActivity::Mode::AllSteps)
        return {stepsAfter({}, position, lazyKey, options, stop)};
    FoundHints found{asApplied(wayFrom(position, lazyKey, options, stop))};
    if (const AnswerKey* key = lazyKey.ifMade(); key && options.cell) {
        const Grid solution = key->solutionNear(position.digits(), stop);
        if (const std::optional<Digit> digit = solution[*options.cell])
            found.asked = {*options.cell, *digit};
    }
    return found;
}

} // namespace

HintSearch::HintSearch(Session& session, HintActivity::Mode mode, std::optional<Cell> cell)
    : WaitingActivity(session, For::Answer,
                      mode == HintActivity::Mode::Walk ? tr("Working out the solution…")
                                                       : tr("Looking for the next step…")),
      m_mode(mode), m_cell(cell)
{
}

void HintSearch::enter()
{
    const Document& document = session().document;
    HintOptions options = hintOptionsFor(document.game());
    options.cell = m_cell;
    run(
        [mode = m_mode, position = document.position(), key = document.answerKey(),
         options](const std::stop_token& stop) {
            return searchHints(mode, position, *key, options, stop);
        },
        [this](FoundHints found) {
            Activity& hint = session().activities.start<HintActivity>(
                m_mode, std::move(found.waypoints), found.asked);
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
    if (command != Command::AskHint && command != Command::Confirm && command != Command::Forward)
        return WaitingActivity::handle(command);
    m_typedAhead.push_back(command);
    return true;
}

} // namespace ninefold
