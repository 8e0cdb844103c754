#include "gui/activities/practice_activity.h"

#include "gui/activities/waiting_activity.h"
#include "gui/course/exercises.h"
#include "gui/session/session.h"
#include "text/teaching/lessons.h"
#include "text/teaching/practice_words.h"

#include <array>
#include <utility>

namespace ninefold {

PracticeActivity::PracticeActivity(Session& session, Technique technique)
    : Activity(session, Kind::Practice), m_technique(technique),
      m_start(session.document.position()), m_judged(m_start)
{
}

void PracticeActivity::enter()
{
    readStanding();
    m_wasLearned = m_standing.isLearned();
    session().input.setMode(placesDigit(m_technique) ? InputMode::Digit : InputMode::Note);
    connect(&session().document, &Document::modified, this, [this] {
        if (const Game& game = session().document.game();
            !hasEnded() && game.practiced && game.hints > 0)
            record(Encounter::Kind::PracticeMissed);
    });
}

void PracticeActivity::present(Display& display)
{
    Message& message = display.card.emplace(card());
    if (!m_judgment)
        return;
    const Frame frame = PracticeWords::frameOf(*m_judgment, m_technique, m_start.layout());
    display.draw(frame);
    constexpr std::array tones{Message::Tone::Good, Message::Tone::Advice, Message::Tone::Bad};
    message.tone = tones.at(m_judgment->index());
    message.title = frame.title;
    message.body = frame.text;
    if (isJustLearned()) {
        message.title = tr("You have learned %1").arg(TechniqueNames::of(m_technique));
        message.counter.clear();
    }
    message.close = [this] { closeAnswer(); };
    message.isPaged = true;
}

bool PracticeActivity::handle(Command command)
{
    if (command == Command::Escape && m_judgment)
        closeAnswer();
    else if (command == Command::Confirm && isMiss())
        session().document.restart();
    else if (command == Command::Confirm && isJustFound())
        goOn();
    else
        return false;
    return true;
}

Message PracticeActivity::card()
{
    Message message{
        .tone = Message::Tone::Advice,
        .title = tr("Practice: %1").arg(TechniqueNames::of(m_technique)),
        .body = m_isFound
                    ? tr("That step is done. Try another, play on here, or go back to your game.")
                    : PracticeWords::task(m_technique),
        .choices = {
            {.label = tr("Another"),
             .act = [this] { startExercise(session(), Exercise::Practice, m_technique); },
             .isPrimary = isJustFound() && !isJustLearned(),
             .key = Qt::Key_N},
            {.label = tr("My game"), .act = [this] { finish(); }, .key = Qt::ALT | Qt::Key_Left}}};
    if (!m_wasLearned)
        message.counter = tr("%1 of %2").arg(m_standing.solved).arg(Standing::drillsToLearn);
    if (isJustLearned() && !isMiss())
        message.choices.insert(message.choices.begin(),
                               {tr("Next lesson"), [this] { goOn(); }, isJustFound()});
    if (isMiss())
        message.choices.insert(message.choices.begin(),
                               {tr("Try again"), [this] { session().document.restart(); }, true});
    return message;
}

bool PracticeActivity::isMiss() const
{
    return m_judgment && !std::holds_alternative<RightMove>(*m_judgment);
}

bool PracticeActivity::isJustFound() const
{
    return m_judgment ? !isMiss() : m_isFound && session().document.lastMoveIs(Move::Kind::Advice);
}

void PracticeActivity::followPosition()
{
    m_judgment.reset();
    const Document& document = session().document;
    const std::vector<Claim> claims =
        claimsOf(m_judged, document.position(), candidatesOf(m_start));
    const bool isOwnMove = document.lastMoveIs(Move::Kind::Edit);
    const bool playsOn = m_isFound && m_judged.digits() != m_start.digits();
    if (claims.empty() || !isOwnMove || playsOn) {
        m_isFound |= !claims.empty() && !isOwnMove;
        m_judged = document.position();
        return;
    }
    session()
        .activities.start<WaitingActivity>(WaitingActivity::For::Answer, tr("Checking your move…"))
        .run(
            [claims, technique = m_technique, start = m_start,
             lazy = document.answerKey()](const std::stop_token& stop) -> std::optional<Judgment> {
                const AnswerKey* key = lazy->get(stop);
                if (!key)
                    return std::nullopt;
                return judgeClaims(claims, technique, start, *key, stop);
            },
            [this](std::optional<Judgment> judgment) { answer(std::move(judgment.value())); });
}

void PracticeActivity::answer(Judgment judgment)
{
    m_judged = session().document.position();
    if (std::holds_alternative<RightMove>(judgment))
        record(Encounter::Kind::PracticeSolved);
    else if (std::holds_alternative<WrongMove>(judgment))
        record(Encounter::Kind::PracticeMissed);
    // Whoever has found the step is free to play on.
    if (!m_isFound || !std::holds_alternative<TrueMove>(judgment))
        m_judgment = std::move(judgment);
    session().notices.clear();
}

void PracticeActivity::closeAnswer()
{
    m_judgment.reset();
    session().changes.announce();
}

void PracticeActivity::record(Encounter::Kind kind)
{
    bool& isRecorded = kind == Encounter::Kind::PracticeSolved ? m_isFound : m_isMissed;
    if (m_isFound || std::exchange(isRecorded, true))
        return;
    session().autosave.store().note({session().document.game().id, m_technique, kind});
    readStanding();
}

void PracticeActivity::readStanding()
{
    m_standing = standingWith(m_technique, session().autosave.store().encounters());
}

void PracticeActivity::goOn()
{
    if (!isJustLearned()) {
        startExercise(session(), Exercise::Practice, m_technique);
        return;
    }
    // Esc on Learn then leads to the player's own game, and not to a position that is done.
    const Changes::Batch batch(session().changes);
    session().games.goBack();
    session().navigation.show(PageName::Learn);
}

void PracticeActivity::finish()
{
    if (!session().games.goBack())
        session().dealer.deal(session().dealer.lastDeal());
}

} // namespace ninefold
