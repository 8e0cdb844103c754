#include "gui/course/exercises.h"

#include "generator/practice.h"
#include "generator/test_puzzle.h"
#include "gui/activities/waiting_activity.h"
#include "gui/course/example_activity.h"
#include "gui/course/practice_activity.h"
#include "gui/session/session.h"
#include "logic/steps.h"
#include "storage/days.h"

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

void startOneStep(Session& session, Exercise exercise, Technique technique)
{
    const bool isExample = exercise == Exercise::Example;
    session.dealer.waitForPuzzle().run(
        [=, seed = Seed{session.random.next()}](const std::stop_token& /*stop*/) {
            const Position start = withPracticeNotes(isExample ? workedExample(technique)
                                                               : practicePosition(technique, seed),
                                                     technique);
            const CandidateBoard board = candidatesOf(start);
            return std::pair(
                start,
                NextStep{firstStep(board, technique, {.uniquenessProven = true}).value(), board});
        },
        [=, &session](const std::pair<Position, NextStep>& made) {
            session.games.detourTo(gameFor(exercise, technique, made.first));
            if (isExample)
                session.activities.start<ExampleActivity>(made.second);
            else
                session.activities.start<PracticeActivity>(made.second);
        });
}

/// A test in which help was taken can pass nothing, so it is not worth going on with.
bool resumeWholePuzzle(Session& session, Exercise exercise, Technique technique)
{
    GameStore& store = session.autosave.store();
    const auto id = store.unfinishedExercise(exercise, technique);
    const auto game = id ? store.find(*id) : std::nullopt;
    return game && !(exercise == Exercise::Test && game->assisted)
           && session.games.detourTo(game->id);
}

void startWholePuzzle(Session& session, Exercise exercise, Technique technique)
{
    if (resumeWholePuzzle(session, exercise, technique))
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
