#include "gui/play/tutor.h"

#include "gui/play/session.h"
#include "text/teaching/explain.h"

namespace ninefold {

Tutor::Tutor(Session& session) : m_session(session)
{
    connect(&session.document, &Document::positionChanged, this, &Tutor::close);
    connect(&session.messages, &Messages::changed, this, [this] {
        if (isOpen() && !m_session.messages.isFrom(this))
            close();
    });
}

template <typename Search>
void Tutor::search(bool isWalk, const QString& title, Search work)
{
    close();
    m_isWalk = isWalk;
    m_session.messages.sayWaiting(this, title, [this] { close(); });
    m_job.start([work, position = m_session.document.position()](
                    std::stop_token stop) { return work(position, stop); },
                [this](std::vector<Waypoint> waypoints) {
                    m_waypoints = std::move(waypoints);
                    if (canApply(m_waypoints.front().hint))
                        m_session.document.markAssisted();
                    const TypedAhead typed = std::exchange(m_typedAhead, {});
                    turnTo(0);
                    for (int press = 0; press < typed.forward; ++press)
                        forward();
                    if (typed.confirm)
                        confirm();
                });
}

void Tutor::hint()
{
    if (m_job.isRunning()) {
        ++m_typedAhead.forward;
    } else if (isOpen()) {
        forward();
    } else {
        search(false, tr("Looking for the next step…"),
               [](const Position& position, const std::stop_token& stop) {
                   const auto found = hintFor(position, stop);
                   return found ? std::vector{Waypoint{position, *found}} : std::vector<Waypoint>();
               });
    }
}

void Tutor::walkThrough()
{
    search(true, tr("Working out the solution…"), walkFrom);
}

void Tutor::forward()
{
    if (!isOpen())
        return;
    if (!isOnLastFrame()) {
        ++m_frame;
        show();
    } else if (m_step + 1 < m_waypoints.size()) {
        turnTo(m_step + 1);
    }
}

void Tutor::back()
{
    if (isOpen() && m_frame > 0) {
        --m_frame;
        show();
    } else if (isOpen() && m_step > 0) {
        turnTo(m_step - 1);
    }
}

bool Tutor::confirm()
{
    if (m_job.isRunning())
        m_typedAhead.confirm = true;
    else if (!isOpen())
        return false;
    else if (m_isWalk)
        forward();
    else
        apply();
    return true;
}

void Tutor::close()
{
    m_job.cancel();
    m_typedAhead = {};
    const bool wasOpen = !std::exchange(m_waypoints, {}).empty();
    m_session.messages.withdraw(this);
    if (wasOpen)
        emit pageChanged();
}

std::optional<Tutor::Page> Tutor::page() const
{
    if (!isOpen() || m_session.clock.isPaused())
        return std::nullopt;
    return Page{m_waypoints[m_step].position, m_frames[m_frame]};
}

void Tutor::turnTo(std::size_t step)
{
    m_step = step;
    m_explanation = explain(m_waypoints[step].hint);
    if (auto& stages = m_explanation.stages; m_isWalk && stages.size() > 1) {
        // Nobody is searching now, so "where to look" goes; a single needs only its reason.
        const bool isSingle = m_explanation.technique <= Technique::NakedSingle;
        stages.erase(stages.begin(), isSingle ? stages.end() - 1 : stages.begin() + 1);
    }
    m_frames = m_explanation.stages;
    m_frame = 0;
    show();
}

void Tutor::openLinks()
{
    m_frames = m_explanation.inReadingOrder();
    m_frame = m_explanation.stages.size() - 1;
    show();
}

void Tutor::playFromHere()
{
    const Position position = m_waypoints[m_step].position;
    close();
    m_session.document.edit(position, Move::Kind::Advice);
}

void Tutor::apply()
{
    const Waypoint waypoint = m_waypoints[m_step];
    close();
    m_session.document.edit(
        withHint(waypoint.position, waypoint.hint, m_session.settings.get().peerNotes()),
        Move::Kind::Advice);
}

void Tutor::show()
{
    const Frame& frame = m_frames[m_frame];
    const bool countsSteps = m_isWalk && m_frames.size() == m_explanation.stages.size();
    const std::size_t number = countsSteps ? m_step : m_frame;
    const std::size_t count = countsSteps ? m_waypoints.size() : m_frames.size();
    m_session.messages.say(
        this, {.tone = Message::Tone::Advice,
               .title = frame.title,
               .body = frame.text,
               .choices = m_isWalk ? walkChoices() : hintChoices(),
               .counter = count > 1 ? tr("%1 of %2").arg(number + 1).arg(count) : QString(),
               .close = [this] { close(); }});
    emit pageChanged();
}

std::vector<Message::Choice> Tutor::hintChoices()
{
    if (!canApply(m_waypoints[m_step].hint))
        return {};
    const bool linksAreOpen = m_frames.size() > m_explanation.stages.size();
    std::vector<Message::Choice> choices;
    if (isOnLastFrame())
        choices.push_back(choice(tr("Apply"), &Tutor::apply));
    else
        choices.push_back(choice(linksAreOpen ? tr("Next") : tr("Tell me more"), &Tutor::forward));
    choices.front().isPrimary = true;

    if (linksAreOpen && m_frame > 0)
        choices.push_back(choice(tr("Back"), &Tutor::back));
    else if (m_frame > 0 && !m_explanation.links.empty())
        choices.push_back(choice(tr("Each link"), &Tutor::openLinks));
    if (const auto technique = m_explanation.technique; technique && m_frame > 0)
        choices.push_back({tr("Learn more"), [this, technique] { emit lessonWanted(*technique); }});
    return choices;
}

std::vector<Message::Choice> Tutor::walkChoices()
{
    // Next and Back keep their places, so the mouse can stay on one of them.
    std::vector choices{choice(tr("Next"), &Tutor::forward), choice(tr("Back"), &Tutor::back)};
    choices.front().isPrimary = true;
    const bool offersLinks = m_frame == 0 && !m_explanation.links.empty()
                             && m_frames.size() == m_explanation.stages.size();
    choices.push_back(offersLinks ? choice(tr("Each link"), &Tutor::openLinks)
                                  : choice(tr("Play from here"), &Tutor::playFromHere));
    if (m_step + 1 == m_waypoints.size())
        choices.front() = choice(tr("Close"), &Tutor::close);
    return choices;
}

Message::Choice Tutor::choice(const QString& label, void (Tutor::*act)())
{
    return {label, [this, act] { (this->*act)(); }};
}

} // namespace ninefold
