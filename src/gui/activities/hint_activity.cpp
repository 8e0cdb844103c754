#include "gui/activities/hint_activity.h"

#include "game/hint/overview.h"
#include "game/scoring.h"
#include "gui/activities/hint_search.h"
#include "gui/session/session.h"
#include "text/teaching/explain.h"

#include <algorithm>
#include <iterator>

namespace ninefold {
namespace {

/// The one cell that a frame tells the player to fill or correct.
std::optional<Cell> targetOf(const Drawing& drawing)
{
    const auto placed = std::ranges::find(drawing.marks, Role::Placed, &Mark::role);
    if (placed != drawing.marks.end())
        return placed->candidate.cell;
    return drawing.flagged.isSingle() ? std::optional(drawing.flagged.first()) : std::nullopt;
}

} // namespace

HintActivity::HintActivity(Session& session, Mode mode, std::vector<Waypoint> waypoints)
    : Activity(session, Kind::Hinting), m_mode(mode), m_waypoints(std::move(waypoints))
{
}

void HintActivity::enter()
{
    const Hint first = m_waypoints.front().hint;
    if (m_mode != Mode::LookBack && canApply(first)) {
        m_forfeitsTime = isTimed(session().document.game());
        // The lesson asks for a hint, which says nothing of what the player finds hard.
        const bool isAskedFor = session().activities.has(Kind::Tutorial);
        session().document.countHint(isAskedFor ? std::nullopt : techniqueOf(first));
        if (m_mode == Mode::Walk) {
            m_listing.emplace(m_waypoints);
        } else if (m_mode == Mode::AllSteps) {
            m_listing.emplace();
            addToListing(std::exchange(m_waypoints, {}));
        }
    }
    // The digit that a hint names can then be typed.
    session().input.marker().setTool({});
    turnTo(0);
}

void HintActivity::present(Display& display)
{
    const Position& position = m_waypoints[m_step].position;
    const CellSet tried = position == display.position ? display.scene.tried : CellSet();
    const Frame& frame = m_frames[m_frame];
    display.showOnly(position, session().document.asShown(position));
    display.scene.tried = tried;
    display.draw(frame);
    display.listing = m_listing ? &*m_listing : nullptr;
    display.listedStep = m_step;
    display.card = {.tone = Message::Tone::Advice,
                    .title = frame.title,
                    .body = frame.text,
                    .choices = choices(),
                    .counter = counter(),
                    .close = [this] { end(); },
                    .isPaged = true};
}

bool HintActivity::handle(Command command)
{
    if (command == Command::Confirm)
        confirm();
    else if (command == Command::Escape)
        end();
    else if (command == Command::Back)
        back();
    else if (command == Command::Forward || command == Command::AskHint)
        forward();
    else
        return false;
    return true;
}

/// Each technique is a job of its own, so the quick ones show while the slow ones are searched.
void HintActivity::addToListing(std::vector<Waypoint> alike)
{
    const Changes::Batch batch(session().changes);
    const auto technique = alike.empty() ? std::nullopt : techniqueOf(alike.front().hint);
    if (!alike.empty())
        m_listing->add(alike);
    std::ranges::move(alike, std::back_inserter(m_waypoints));
    if (!technique) {
        m_listing->finish();
        return;
    }
    const Document& document = session().document;
    job().start(
        [technique, position = document.position(), key = document.answerKey()](
            const std::stop_token& stop) { return stepsAfter(technique, position, *key, stop); },
        [this](std::vector<Waypoint> next) { addToListing(std::move(next)); });
}

void HintActivity::forward()
{
    if (!isOnLastFrame())
        showFrame(m_frame + 1);
    else if (m_step + 1 < m_waypoints.size())
        turnTo(m_step + 1);
}

void HintActivity::back()
{
    if (m_frame > 0)
        showFrame(m_frame - 1);
    else if (m_step > 0)
        turnTo(m_step - 1);
}

void HintActivity::confirm()
{
    if (m_mode == Mode::OneStep || m_mode == Mode::AllSteps)
        apply();
    else if (m_mode == Mode::LookBack && isOnLastFrame())
        end();
    else
        forward();
}

void HintActivity::turnTo(std::size_t step)
{
    m_step = step;
    m_explanation = explain(m_waypoints.at(step).hint);
    if (m_mode != Mode::OneStep)
        m_explanation = onOneCard(std::move(m_explanation));
    if (m_forfeitsTime && step == 0)
        m_explanation.stages.front().text += '\n' + tr("With a hint, this game sets no best time.");
    m_frames = m_explanation.stages;
    showFrame(0);
}

void HintActivity::openLinks()
{
    m_frames = m_explanation.inReadingOrder();
    // Back from the first link must lead to the step that it belongs to.
    if (m_explanation.stages.size() == 1)
        m_frames.insert(m_frames.begin(), m_explanation.stages.front());
    showFrame(m_frames.size() - 1 - m_explanation.links.size());
}

void HintActivity::showFrame(std::size_t frame)
{
    const Changes::Batch batch(session().changes);
    m_frame = frame;
    session().notices.clear();
    // A digit that is typed next then lands where the hint says.
    if (const auto target = targetOf(m_frames[frame].drawing))
        session().select({*target});
}

void HintActivity::playFromHere()
{
    const Changes::Batch batch(session().changes);
    end();
    session().document.edit(m_waypoints.at(m_step).position, Move::Kind::Advice);
}

void HintActivity::apply()
{
    const Waypoint& waypoint = m_waypoints[m_step];
    end();
    session().document.edit(
        withHint(waypoint.position, waypoint.hint, session().settings.get().peerNotes()),
        Move::Kind::Advice);
    // What the game has to say of the move comes first.
    if (m_listing && !session().document.isComplete() && !session().notices.current())
        session().activities.start<HintSearch>(Mode::AllSteps);
}

QString HintActivity::counter() const
{
    const bool countsSteps = m_mode == Mode::Walk && !linksAreOpen();
    const std::size_t number = (countsSteps ? m_step : m_frame) + 1;
    // The last waypoint of a walk is its end, and no step.
    const std::size_t total = countsSteps ? m_waypoints.size() - 1 : m_frames.size();
    return total > 1 && number <= total ? tr("%1 of %2").arg(number).arg(total) : QString();
}

std::vector<Message::Choice> HintActivity::choices()
{
    std::vector<Message::Choice> offered;
    if (m_mode != Mode::Walk && !canApply(m_waypoints[m_step].hint))
        return offered;
    // In a series, Back and Next keep their places, so the mouse can stay on one of them.
    if (m_mode == Mode::Walk || linksAreOpen()) {
        offered.push_back(choice(tr("Back"), &HintActivity::back));
        offered.back().isEnabled = m_step > 0 || m_frame > 0;
    }
    offered.push_back(mainChoice());
    offered.back().isPrimary = true;

    const bool hidesTechnique = m_mode == Mode::OneStep && m_frame == 0;
    if (hidesTechnique)
        return offered;
    if (!linksAreOpen() && !m_explanation.links.empty()) {
        offered.push_back(choice(tr("Each link"), &HintActivity::openLinks));
        offered.back().key = Qt::SHIFT | Qt::Key_K;
    }
    if (const auto technique = m_explanation.technique;
        technique && offered.size() < Message::mostChoices)
        offered.push_back(
            {.label = tr("Learn more"),
             .act = [this, technique] { session().navigation.show(PageName::Learn, *technique); },
             .key = Qt::Key_L});
    return offered;
}

Message::Choice HintActivity::mainChoice()
{
    const bool isWalk = m_mode == Mode::Walk;
    if (!isOnLastFrame() || (isWalk && m_step + 1 < m_waypoints.size()))
        return choice(isWalk || linksAreOpen() ? tr("Next") : tr("Tell me more"),
                      &HintActivity::forward);
    return isWalk || m_mode == Mode::LookBack ? choice(tr("Close"), &HintActivity::end)
                                              : choice(tr("Apply"), &HintActivity::apply);
}

Message::Choice HintActivity::choice(const QString& label, void (HintActivity::*act)())
{
    return {label, [this, act] {
                const Changes::Batch batch(session().changes);
                (this->*act)();
            }};
}

} // namespace ninefold
