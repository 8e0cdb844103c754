#include "gui/activities/replay_activity.h"

#include "gui/activities/change_words.h"
#include "gui/activities/sum_card.h"
#include "gui/session/session.h"

#include <algorithm>

namespace ninefold {
namespace {

/// Quicker than life, but a long think still shows as a longer wait.
Duration delayAfter(const Recording& recording, std::size_t step)
{
    constexpr int speed = 10;
    const auto from = recording.timeAt(step);
    const auto to = recording.timeAt(step + 1);
    return from && to ? std::clamp((*to - *from) / speed, Duration(200), Duration(1500))
                      : Duration(400);
}

} // namespace

ReplayActivity::ReplayActivity(Session& session, std::size_t step)
    : Activity(session, Kind::Replay),
      m_recording(session.document.game().givens, session.document.game().journal), m_step(step)
{
    m_nextStep.setSingleShot(true);
    connect(&m_nextStep, &QTimer::timeout, this, [this] { playFrom(m_step + 1); });
}

void ReplayActivity::enter()
{
    m_cursorInGame = session().selection().cursor;
    seek(m_step);
}

void ReplayActivity::leave()
{
    session().select({m_cursorInGame});
}

void ReplayActivity::present(Display& display)
{
    const Document& document = session().document;
    display.showOnly(m_position, document.asShown(m_position));
    display.scene.shaded = ChangeWords::subjectOf(m_before, m_position);
    // In a game that is not solved yet, wrong digits would be help.
    display.scene.flagged = {};
    if (const AnswerKey* key = document.answerKey()->ifMade();
        key && key->isUnique() && document.isComplete())
        display.scene.flagged = key->wrongCells(m_position.digits());
    Message& message = display.card.emplace(card());
    if (const auto set = ChangeWords::toggledSet(m_before, m_position))
        message.chips =
            SumCard::aboutCage(display.scene.position, *m_position.layout().cageOf(set->cell))
                .chips;
}

bool ReplayActivity::handle(Command command)
{
    using enum Command;
    if (command == Left || command == Back)
        back();
    else if (command == Right || command == Forward)
        forward();
    else if (command == Home || command == End)
        seek(command == Home ? 0 : m_recording.lastStep());
    else if (command == Space || command == Confirm)
        playOrPause();
    else if (command == Escape)
        end();
    return true;
}

Message ReplayActivity::card()
{
    const std::size_t last = m_recording.lastStep();
    const auto time = m_recording.timeAt(m_step);
    return {.title = time ? tr("Replay at %1").arg(clockText(*time)) : tr("Replay"),
            .body = m_step > 0 ? ChangeWords::of(m_recording.changeTo(m_step), m_before)
                               : tr("The puzzle as it began."),
            .choices = {{tr("Back"), [this] { back(); }, false, m_step > 0},
                        {tr("Next"), [this] { forward(); }, false, m_step < last},
                        {m_nextStep.isActive() ? tr("Pause") : tr("Play"),
                         [this] { playOrPause(); }, true, last > 0}},
            .counter = tr("%1 of %2").arg(m_step).arg(last),
            .close = [this] { end(); },
            .isPaged = true,
            .slider = Message::Slider{m_step, last, [this](std::size_t step) { seek(step); }}};
}

void ReplayActivity::playOrPause()
{
    if (m_nextStep.isActive())
        seek(m_step);
    else
        playFrom(m_step < m_recording.lastStep() ? m_step + 1 : 0);
}

void ReplayActivity::seek(std::size_t step)
{
    m_nextStep.stop();
    show(std::min(step, m_recording.lastStep()));
}

void ReplayActivity::playFrom(std::size_t step)
{
    if (step < m_recording.lastStep())
        m_nextStep.start(delayAfter(m_recording, step));
    show(step);
}

void ReplayActivity::show(std::size_t step)
{
    const Changes::Batch batch(session().changes);
    m_step = step;
    m_before = m_recording.positionAt(step > 0 ? step - 1 : 0);
    m_position = step > 0 ? applied(m_before, m_recording.changeTo(step).move) : m_before;
    session().notices.clear();
    if (const CellSet changed = ChangeWords::subjectOf(m_before, m_position); changed.isSingle())
        session().select({changed.first()});
}

} // namespace ninefold
