#include "gui/course/exercises.h"

#include "game/attempt.h"
#include "generator/practice.h"
#include "gui/activities/waiting_activity.h"
#include "gui/session/session.h"
#include "storage/days.h"

namespace ninefold {

Course courseOf(Session& session)
{
    GameStore& store = session.autosave.store();
    return {store.encounters(), store.plays(), today()};
}

void startExercise(Session& session, Exercise /*exercise*/, Technique technique)
{
    session.dealer.waitForPuzzle().run(
        [technique, seed = Seed{session.random.next()}](const std::stop_token& /*stop*/) {
            return withPracticeNotes(practicePosition(technique, seed), technique);
        },
        [&session, technique](const Position& position) {
            Game game = newGame(position, Origin::Practice, today());
            game.practiced = technique;
            // They would give a single away, and hide the notes that the position comes with.
            game.autoNotes = false;
            session.games.detourTo(std::move(game));
        });
}

void goOnWith(Session& session, Technique technique)
{
    startExercise(session, courseOf(session).nextExerciseOf(technique), technique);
}

} // namespace ninefold
