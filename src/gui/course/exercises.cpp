#include "gui/course/exercises.h"

#include "generator/clutter.h"
#include "generator/practice.h"
#include "generator/test_puzzle.h"
#include "gui/activities/waiting_activity.h"
#include "gui/course/example_activity.h"
#include "gui/course/practice_activity.h"
#include "gui/session/session.h"
#include "storage/days.h"
#include "text/teaching/lessons.h"

#include <array>

namespace ninefold {
namespace {

class Exercises {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Exercises)
};

Game gameFor(Exercise exercise, Technique technique, const Position& start)
{
    Game game = newGame(start, Origin::Practice, today());
    game.practiced = technique;
    game.exercise = exercise;
    // They would give a single away, and hide the notes that the position comes with.
    if (game.isOneStep())
        game.autoNotes = false;
    else
        game.level = levelOf(technique);
    return game;
}

/// The position, and its step that the exercise is about.
using SetOut = std::pair<Position, NextStep>;

SetOut exampleOf(Technique technique)
{
    const Position start = withPracticeNotes(workedExample(technique), technique);
    const CandidateBoard board = candidatesOf(start);
    return {start, {clearestStep(board, technique), board}};
}

SetOut drillOf(Technique technique, int solved, Seed seed)
{
    constexpr std::array inTurn{allBoxes, allRows, allColumns};
    const HouseSet houses = inTurn.at(static_cast<std::size_t>(solved) % inTurn.size());
    const Position start = withPracticeNotes(practicePosition(technique, seed), technique);
    const CandidateBoard board = candidatesOf(start);
    return {start, {practiceStep(board, technique, houses, seed), board}};
}

void startOneStep(Session& session, Exercise exercise, Technique technique)
{
    const bool isExample = exercise == Exercise::Example;
    const int solved = courseOf(session).progressOf(technique).solved;
    session.dealer.waitForPuzzle().run(
        [=, seed = Seed{session.random.next()}](const std::stop_token& /*stop*/) {
            return isExample ? exampleOf(technique) : drillOf(technique, solved, seed);
        },
        [=, &session](const SetOut& made) {
            session.games.detourTo(gameFor(exercise, technique, made.first));
            if (isExample)
                session.activities.start<ExampleActivity>(made.first, made.second);
            else
                session.activities.start<PracticeActivity>(made.second);
        });
}

/// A test in which help was taken can pass nothing, so it is not worth going on with.
std::optional<GameId> begunPuzzle(Session& session, Exercise exercise, Technique technique)
{
    GameStore& store = session.autosave.store();
    const auto id = store.unfinishedExercise(exercise, technique);
    const auto game = id ? store.find(*id) : std::nullopt;
    return game && !(exercise == Exercise::Test && game->assisted) ? id : std::nullopt;
}

void startWholePuzzle(Session& session, Exercise exercise, Technique technique)
{
    if (const auto begun = begunPuzzle(session, exercise, technique);
        begun && session.games.detourTo(*begun))
        return;
    session.dealer.waitForPuzzle().run(
        [=, seed = Seed{session.random.next()}](const std::stop_token& stop) {
            const Chapter& chapter = chapterOf(technique);
            const TechniqueSet known = taughtWith(technique);
            return exercise == Exercise::Test
                       ? testPuzzle(chapter.kind, chapter.lessons, known, seed, stop)
                       : lessonPuzzle(technique, known, seed, stop);
        },
        [=, &session](const std::optional<Grid>& givens) {
            session.games.detourTo(gameFor(exercise, technique, {givens.value()}));
        });
}

} // namespace

Course courseOf(Session& session)
{
    GameStore& store = session.autosave.store();
    return {store.encounters(), store.plays(), today()};
}

void startExercise(Session& session, Exercise exercise, Technique technique)
{
    if (exercise == Exercise::Test)
        startWholePuzzle(session, exercise, chapterOf(technique).lessons.back());
    else if (exercise == Exercise::Puzzle)
        startWholePuzzle(session, exercise, technique);
    else
        startOneStep(session, exercise, technique);
}

void goOnWith(Session& session, Technique technique)
{
    startExercise(session, courseOf(session).nextExerciseOf(technique), technique);
}

bool hasBegunTest(Session& session, const Chapter& chapter)
{
    return begunPuzzle(session, Exercise::Test, chapter.lessons.back()).has_value();
}

void lookUpExample(Session& session, Technique technique)
{
    session.dealer.waitForPuzzle().run(
        [technique](const std::stop_token& /*stop*/) { return exampleOf(technique); },
        [&session](const SetOut& made) {
            session.activities.start<ExampleActivity>(made.first, made.second);
        });
}

void offerToGoOn(Session& session, Technique technique)
{
    session.notices.say(
        {.title = Exercises::tr("Back to your lesson?"),
         .body = Exercises::tr("You were learning %1, and your progress is kept.")
                     .arg(TechniqueNames::of(technique)),
         .choices = {{.label = Exercises::tr("Go on with it"),
                      .act = [&session, technique] { goOnWith(session, technique); },
                      .isPrimary = true,
                      .key = Qt::Key_L}}});
}

void noteInExercise(Session& session, Encounter::Kind kind)
{
    const Game& game = session.document.game();
    session.autosave.store().note({game.id, game.practiced.value(), kind, today()});
}

Message::Choice ownGameChoice(Session& session)
{
    return {.label = Exercises::tr("My game"),
            .act =
                [&session] {
                    if (!session.games.goBack())
                        session.dealer.deal(session.dealer.lastDeal());
                },
            .key = Qt::ALT | Qt::Key_Left};
}

} // namespace ninefold
