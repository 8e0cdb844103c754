#include "gui/course/whole_puzzle_activity.h"

#include "game/attempt.h"
#include "gui/activities/question_activity.h"
#include "gui/course/exercises.h"
#include "gui/session/session.h"
#include "text/teaching/lessons.h"
#include "text/teaching/words.h"

namespace ninefold {

bool WholePuzzleActivity::isTest() const
{
    return session().document.game().exercise == Exercise::Test;
}

Permits WholePuzzleActivity::forbidden() const
{
    return isTest() && !session().document.game().assisted ? Permit::Help : Permits();
}

void WholePuzzleActivity::present(Display& display)
{
    Message own = isTest() ? testCard() : lessonCard();
    const bool isUntouched =
        session().document.game().journal.empty() && session().selection() == Selection();
    if (!display.card || isUntouched) {
        display.card = std::move(own);
        return;
    }
    // Once play has begun, the card of a cage matters more than the task.
    std::vector<Message::Choice>& choices = display.card->choices;
    if (choices.size() + own.choices.size() <= Message::mostChoices)
        choices.insert(choices.end(), own.choices.begin(), own.choices.end());
}

Message WholePuzzleActivity::lessonCard()
{
    const Technique technique = session().document.game().practiced.value();
    QStringList sentences{
        tr("Solve this puzzle to finish the lesson. It needs %1, and nothing harder. Hints are "
           "allowed.")
            .arg(TechniqueNames::of(technique))};
    // They would do the Easy steps of cages and clues for the player.
    if (!placesDigit(technique) && levelOf(technique) > Level::Easy
        && !session().document.hasAutoNotes())
        sentences << tr("To see the candidates, turn on Auto notes.");
    return {.tone = Message::Tone::Advice,
            .title = tr("The whole puzzle"),
            .body = Words::paragraph(sentences),
            .choices = {ownGameChoice(session())},
            .counter = tr("Last part")};
}

Message WholePuzzleActivity::testCard()
{
    const Game& game = session().document.game();
    if (game.assisted) {
        const auto again = [this, technique = game.practiced.value()] {
            startExercise(session(), Exercise::Test, technique);
        };
        return {.title = tr("This is no longer a test"),
                .body = tr("Hints and Check now work, so this puzzle cannot pass the chapter. You "
                           "can still finish it, and take a new test whenever you want."),
                .choices = {{tr("New test"), again}, ownGameChoice(session())}};
    }
    const bool flagsMistakes = session().settings.get().liveFlags == LiveFlags::Mistakes;
    return {
        .tone = Message::Tone::Advice,
        .title = tr("Solve this on your own"),
        .body = Words::paragraph(
            {tr("If you do, you pass the chapter. Hints and Check are off, and notes are allowed."),
             flagsMistakes ? tr("Your settings flag a wrong digit at once, which counts as help.")
                           : tr("You may put a mistake right yourself.")}),
        .choices = {{tr("I need help"), [this] { askToTakeHelp(); }}, ownGameChoice(session())}};
}

void WholePuzzleActivity::askToTakeHelp()
{
    session().activities.start<QuestionActivity>(
        QuestionActivity::Question{
            .title = tr("End the test?"),
            .body = tr("Hints and Check then work, but this puzzle no longer passes the chapter."),
            .yes = tr("End it"),
            .no = tr("Keep going")},
        [this] { session().document.markAssisted(); });
}

/// This also runs when a solved puzzle is opened, so a crash after the last move loses nothing.
void WholePuzzleActivity::followPosition()
{
    const std::optional<Win>& win = session().document.game().win;
    if (!win || !session().document.isComplete())
        return;
    if (!isTest())
        noteInExercise(session(), Encounter::Kind::PuzzleSolved);
    else if (!win->assisted)
        noteInExercise(session(), Encounter::Kind::TestPassed);
}

} // namespace ninefold
