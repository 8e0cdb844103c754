#include "gui/activities/tutorial_activity.h"

#include "game/edits.h"
#include "gui/course/exercises.h"
#include "gui/session/session.h"
#include "storage/days.h"
#include "text/names.h"
#include "text/tutorial_words.h"

#include <algorithm>
#include <utility>

namespace ninefold {

using tutorial::Task;

void TutorialActivity::open(Session& session)
{
    const Changes::Batch batch(session.changes);
    const bool isInCourse = !session.navigation.isAtBoard();
    session.games.detourTo(newGame({tutorial::puzzle()}, Origin::Practice, today()));
    static_cast<TutorialActivity*>(session.activities.find(Kind::Tutorial))->m_isInCourse =
        isInCourse;
}

void TutorialActivity::enter()
{
    session().document.setAutoNotes(false);
    // After a restart, only the hint tells of the tasks before it.
    if (session().document.game().hints > 0)
        m_deeds = {.hasNoted = true, .hasChecked = true, .hasAppliedHint = true};
    connect(&session().checker, &Checker::foundWrongDigits, this, [this] {
        if (hasEnded() || m_task != Task::Check)
            return;
        m_deeds.hasChecked = true;
        // The next task says the same, and what to do about it.
        session().notices.clear();
        followPosition();
    });
}

void TutorialActivity::present(Display& display)
{
    const Frame frame = TutorialWords::frameOf(m_task, session().document.position());
    display.draw(frame);
    Message& card = display.card.emplace(Message{Message::Tone::Advice, frame.title, frame.text});
    if (m_task == Task::Done) {
        card.tone = Message::Tone::Good;
        card.choices = waysOn();
    } else {
        card.choices = {{tr("Skip the lesson"), [this] { finish(); }}};
        card.counter =
            tr("%1 of %2").arg(static_cast<int>(m_task) + 1).arg(static_cast<int>(Task::Done));
    }
}

bool TutorialActivity::handle(Command command)
{
    if (command == Command::AskHint)
        return helpWithTask();
    if (command != Command::Confirm || m_task != Task::Done)
        return false;
    waysOn().front().act();
    return true;
}

/// A mistake that stayed on the board would be taken for the one that a later task asks for.
bool TutorialActivity::handleWriting(const Writing& writing)
{
    if (m_task == Task::Done) {
        playOn(writing);
        return true;
    }
    if (m_task >= Task::WriteNotes)
        return false;
    if (writesNotes(session().input.mode())) {
        session().notices.mention(
            {.title = tr("Small digits are only notes"),
             .body = tr("Choose Digit, above the pad, to write your answer.")});
        return true;
    }
    const Position& position = session().document.position();
    const Cell target = tutorial::targetOf(m_task, position).value().cell;
    const bool isCounted = m_task != Task::FindOnlyPlace && writing.cells == CellSet{target};
    const auto isRight = [&writing](Cell cell) { return tutorial::isRight({cell, writing.digit}); };
    if (writing.isNote || isCounted
        || std::ranges::all_of(writing.cells & position.givens.blankCells(), isRight))
        return false;
    session().notices.mention(
        {.title =
             tr("The %1 does not go there").arg(Names::digit(position.layout(), writing.digit)),
         .body = tr("Look at the shaded cells again, or press Hint.")});
    return true;
}

/// The lesson is neither kept nor counted, so whoever goes on with its board gets a real game.
void TutorialActivity::playOn(const Writing& writing)
{
    Session& ours = session();
    const Changes::Batch batch(ours.changes);
    const Selection selection = ours.selection();
    const InputMode mode = ours.input.mode();
    Game game = newGame(ours.document.position(), Origin::Generated, today());
    game.level = Level::Easy;
    ours.games.play(std::move(game));
    ours.select(selection);
    ours.input.setMode(mode);
    ours.input.write(writing.digit, writing.isNote ? InputMode::Note : InputMode::Digit);
}

std::vector<Message::Choice> TutorialActivity::waysOn()
{
    std::vector<Message::Choice> ways{
        {tr("Play a puzzle"), [this] { finish(); }},
        {.label = tr("Next lesson"),
         .act =
             [this] {
                 goOnWith(session(),
                          courseOf(session()).nextLesson().value_or(allLessons().front()));
             },
         .key = Qt::Key_N}};
    if (m_isInCourse)
        std::swap(ways.front(), ways.back());
    ways.front().isPrimary = true;
    return ways;
}

/// An ordinary hint would be about another part of the board.
bool TutorialActivity::helpWithTask()
{
    const Position& position = session().document.position();
    const std::optional<Candidate> target = tutorial::targetOf(m_task, position);
    if (!target)
        return false;
    session().select({target->cell});
    session().notices.mention(
        {.title = m_task < Task::WriteNotes
                      ? tr("The %1 goes in the cell with the blue frame")
                            .arg(Names::digit(position.layout(), target->digit))
                      : tr("This step is about the cell with the blue frame")});
    return true;
}

void TutorialActivity::followPosition()
{
    const Document& document = session().document;
    m_deeds.hasNoted |= tutorial::hasWantedNotes(document.position());
    m_deeds.hasAppliedHint |= m_task == Task::TakeHint && document.game().hints > 0;
    const Task task = tutorial::currentTask(document.position(), m_deeds);
    if (std::exchange(m_task, task) != task)
        setOut();
    if (task == Task::Done || document.isComplete())
        session().settings.set(&Preferences::hasFinishedLesson, true);
}

/// The next key then does what the task asks, and cannot spoil the answer to the last one.
void TutorialActivity::setOut()
{
    session().input.setMode(m_task == Task::WriteNotes ? InputMode::Note : InputMode::Digit);
    const Position& position = session().document.position();
    const std::optional<Candidate> target = tutorial::targetOf(m_task, position);
    if (!target)
        return;
    const Layout& layout = position.layout();
    // Where the cell is the answer, the cursor waits on a given nearby.
    const CellSet nearby =
        layout.cellsOf(layout.boxOf(target->cell)) & position.givens.filledCells();
    session().select({m_task == Task::FindOnlyPlace ? nearby.first() : target->cell});
}

void TutorialActivity::finish()
{
    // Whoever asks for a puzzle to play is not given one that is solved.
    const bool goesBack = m_task != Task::Done || session().games.leadsBack();
    if (!goesBack || !session().games.goBack())
        session().dealer.deal(session().dealer.lastDeal());
}

} // namespace ninefold
