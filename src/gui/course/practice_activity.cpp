#include "gui/course/practice_activity.h"

#include "gui/activities/hint_activity.h"
#include "gui/activities/waiting_activity.h"
#include "gui/course/exercises.h"
#include "gui/session/session.h"
#include "storage/days.h"
#include "text/names.h"
#include "text/teaching/lessons.h"

#include <algorithm>
#include <array>
#include <utility>

namespace ninefold {

PracticeActivity::PracticeActivity(Session& session, NextStep step)
    : Activity(session, Kind::Practice), m_step(std::move(step)),
      m_exercise(session.document.game().exercise), m_start(session.document.position()),
      m_judged(m_start), m_movesJudged(session.document.game().movesMade),
      m_course(courseOf(session))
{
}

void PracticeActivity::enter()
{
    if (m_exercise == Exercise::Drill) {
        constexpr std::array<Guidance, LessonProgress::drillCount> byDrill{
            Guidance::Drawn, Guidance::PlaceAndDigit, Guidance::Place, Guidance::Reminder,
            Guidance::None};
        m_drill = std::min(m_course.progressOf(technique()).drills + 1, LessonProgress::drillCount);
        m_guidance = byDrill.at(static_cast<std::size_t>(m_drill - 1));
    }
    setOut();
    connect(&session().document, &Document::modified, this, [this] {
        if (const Game& game = session().document.game();
            !hasEnded() && game.isOneStep() && game.hints > 0)
            recordHelp();
    });
}

void PracticeActivity::setOut()
{
    session().input.setMode(placesDigit(technique()) ? InputMode::Digit : InputMode::Note);
    session().select({PracticeWords::startOf(m_step, m_guidance)});
}

Frame PracticeActivity::frame() const
{
    if (m_judgment) {
        Frame answer = PracticeWords::frameOf(*m_judgment, m_step);
        if (const QString more = outlook(); !more.isEmpty())
            answer.text += '\n' + more;
        return answer;
    }
    const QString name = TechniqueNames::of(technique());
    if (m_outcome == Outcome::MadeByHint)
        return {name, tr("The hint has made that step. Now make one yourself, in a new position.")};
    if (m_outcome == Outcome::Solved)
        return {name, tr("That step is done. You can go on, or finish this puzzle first.")};
    return PracticeWords::taskOf(m_step, m_guidance, writesNotes(session().input.mode()));
}

void PracticeActivity::present(Display& display)
{
    const Frame shown = frame();
    // What is drawn for the task would hide a digit that has been entered since.
    const bool fitsBoard = m_judgment || display.position.digits() == m_start.digits();
    if (fitsBoard && shown.drawing != Drawing())
        display.draw(shown);
    display.asksForOneMove = m_outcome == Outcome::Open;
    Message& card = display.card.emplace(Message{.tone = Message::Tone::Advice,
                                                 .title = shown.title,
                                                 .body = shown.text,
                                                 .choices = choices(),
                                                 .counter = counter()});
    if (!m_judgment) {
        // The heading names the technique too, and a small card needs the room for its task.
        if (m_drill > 0)
            card.title = std::exchange(card.counter, {});
        return;
    }
    if (!isMiss())
        card.tone = Message::Tone::Good;
    else if (!shown.drawing.flagged.empty())
        card.tone = Message::Tone::Bad;
    card.close = [this] { closeAnswer(); };
    card.isPaged = true;
}

bool PracticeActivity::handle(Command command)
{
    if (command == Command::Escape && m_judgment)
        closeAnswer();
    else if (command == Command::Erase && asksForRemoval())
        session().notices.mention({.title = tr("Remove one note"),
                                   .body = tr("Type its digit, or press it on the pad.")});
    else if (command == Command::Confirm && isMiss())
        tryAgain();
    else if (command == Command::Confirm && m_outcome != Outcome::Open)
        wayOn().act();
    // The way to the next digit might do without the technique.
    else if (command == Command::AskHint && m_outcome == Outcome::Open
             && session().activities.allows(Permit::Help))
        session().activities.start<HintActivity>(HintActivity::Mode::ShortWay,
                                                 std::vector{Waypoint{m_start, m_step}});
    // Each move is answered anyway, so an Enter too many need not bring up Check.
    else
        return command == Command::Confirm;
    return true;
}

bool PracticeActivity::handleWriting(const Writing& writing)
{
    const Digit digit = writing.digit;
    const CellSet open = writing.cells & session().document.position().digits().blankCells();
    if (!writing.isNote || !asksForRemoval() || open.empty()
        || !m_start.layout().digits().contains(digit)
        || m_step.board.places(digit).intersects(open))
        return false;
    m_judgment.reset();
    session().notices.mention(
        {.title = tr("There is no %1 to remove here").arg(Names::digit(m_start.layout(), digit)),
         .body = tr("The task is to remove a note, not to add one.")});
    return true;
}

QString PracticeActivity::counter() const
{
    return m_drill > 0 ? tr("Drill %1 of %2").arg(m_drill).arg(LessonProgress::drillCount)
                       : QString();
}

/// What follows from the move that was just answered, where the buttons do not say it.
QString PracticeActivity::outlook() const
{
    if (isMiss())
        return m_showsMoreNow ? tr("Your move has been taken back. Try again, with more help.")
                              : tr("Your move has been taken back.");
    if (m_outcome != Outcome::Solved)
        return {};
    const LessonProgress progress = m_course.progressOf(technique());
    if (m_exercise == Exercise::Drill && progress.repeatsLastDrill && m_drill > progress.drills)
        return tr("That took some help, so try the last drill once more.");
    if (m_exercise != Exercise::Refresher || !progress.refresher)
        return {};
    const auto days = static_cast<int>((progress.refresher->due() - today()).count());
    return m_wasHelped ? tr("That took some help, so the next refresher of this technique is in "
                            "%n day(s).",
                            nullptr, days)
                       : tr("The next refresher of this technique is in %n day(s).", nullptr, days);
}

std::vector<Message::Choice> PracticeActivity::choices()
{
    std::vector<Message::Choice> offered;
    if (isMiss()) {
        offered.push_back({tr("Try again"), [this] { tryAgain(); }, true});
    } else if (m_outcome == Outcome::Open) {
        offered.push_back({.label = tr("Example"),
                           .act = [this] { lookUpExample(session(), technique()); },
                           .key = Qt::Key_L});
    } else {
        offered.push_back(wayOn());
        offered.front().isPrimary = true;
    }
    const Message::Choice ownGame = ownGameChoice(session());
    const bool leadsHome = offered.front().key == ownGame.key;
    if (leadsHome || (m_exercise == Exercise::Practice && offered.front().key != Qt::Key_N))
        offered.push_back(
            {.label = tr("Another"),
             .act = [this] { startExercise(session(), Exercise::Practice, technique()); },
             .key = Qt::Key_N});
    if (!leadsHome)
        offered.push_back(ownGame);
    return offered;
}

Message::Choice PracticeActivity::wayOn()
{
    const auto to = [this](const QString& label, Exercise exercise, Technique next) {
        return Message::Choice{.label = label,
                               .act = [=, this] { startExercise(session(), exercise, next); },
                               .key = Qt::Key_N};
    };
    if (m_outcome == Outcome::MadeByHint || m_exercise == Exercise::Practice)
        return to(tr("Another"), m_exercise, technique());
    if (m_exercise == Exercise::Refresher) {
        const std::vector<Technique> due = m_course.refreshersDue();
        return due.empty() ? ownGameChoice(session())
                           : to(tr("Next refresher"), Exercise::Refresher, due.front());
    }
    if (m_course.progressOf(technique()).drills < LessonProgress::drillCount)
        return to(tr("Next drill"), Exercise::Drill, technique());
    return to(tr("On to the puzzle"), Exercise::Puzzle, technique());
}

bool PracticeActivity::asksForRemoval() const
{
    return m_outcome == Outcome::Open && !placesDigit(technique());
}

bool PracticeActivity::isMiss() const
{
    return m_judgment && !std::holds_alternative<RightMove>(*m_judgment);
}

void PracticeActivity::followPosition()
{
    m_judgment.reset();
    const Document& document = session().document;
    const std::vector<Claim> claims = claimsOf(m_judged, document.position(), m_step.board);
    const bool isOwnMove = document.lastMoveIs(Move::Kind::Edit);
    const bool playsOn = m_outcome != Outcome::Open && m_judged.digits() != m_start.digits();
    if (claims.empty() || !isOwnMove || playsOn) {
        if (!claims.empty() && !isOwnMove)
            finish(Outcome::MadeByHint);
        markJudged();
        return;
    }
    session()
        .activities.start<WaitingActivity>(WaitingActivity::For::Answer, tr("Checking your move…"))
        .run(
            [claims, practiced = technique(), start = m_start,
             lazy = document.answerKey()](const std::stop_token& stop) -> std::optional<Judgment> {
                const AnswerKey* key = lazy->get(stop);
                if (!key)
                    return std::nullopt;
                return judgeClaims(claims, practiced, start, *key, stop);
            },
            [this](std::optional<Judgment> judgment) { answer(std::move(judgment.value())); });
}

void PracticeActivity::markJudged()
{
    m_judged = session().document.position();
    m_movesJudged = session().document.game().movesMade;
}

void PracticeActivity::answer(Judgment judgment)
{
    const bool isRight = std::holds_alternative<RightMove>(judgment);
    // Whoever has found the step is free to play on.
    const bool playsOn = m_outcome != Outcome::Open && std::holds_alternative<TrueMove>(judgment);
    if (isRight || playsOn) {
        markJudged();
        finish(Outcome::Solved);
    } else {
        recordHelp();
        // Nobody is left to guess again.
        const Guidance more = m_guidance > Guidance::Place ? Guidance::Place : Guidance::Drawn;
        m_showsMoreNow = m_outcome == Outcome::Open && std::exchange(m_guidance, more) != more;
        session().document.goTo(m_movesJudged);
    }
    if (!playsOn)
        m_judgment = std::move(judgment);
    session().notices.clear();
}

void PracticeActivity::closeAnswer()
{
    m_judgment.reset();
    session().changes.announce();
}

void PracticeActivity::tryAgain()
{
    const Changes::Batch batch(session().changes);
    closeAnswer();
    if (m_outcome == Outcome::Open)
        setOut();
}

void PracticeActivity::recordHelp()
{
    if (m_outcome == Outcome::Open && !std::exchange(m_wasHelped, true))
        noteInExercise(session(), Encounter::Kind::PracticeMissed);
}

void PracticeActivity::finish(Outcome outcome)
{
    if (m_outcome != Outcome::Open)
        return;
    m_outcome = outcome;
    if (outcome == Outcome::Solved)
        noteInExercise(session(), Encounter::Kind::PracticeSolved);
    m_course = courseOf(session());
}

} // namespace ninefold
