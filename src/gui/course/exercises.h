#pragma once

#include "game/course/course.h"
#include "gui/session/message.h"

/// The way into the course, for every page and card.
namespace ninefold {

struct Session;

/// Where the player stands today. It reads the store, so keep it for as long as it holds.
[[nodiscard]] Course courseOf(Session& session);

/// Puts the exercise on the board as a detour from the player's own game. A test is that of the
/// technique's chapter. A whole puzzle or a test that was begun is resumed.
void startExercise(Session& session, Exercise exercise, Technique technique);
/// The same for `Course::nextExerciseOf` the technique.
void goOnWith(Session& session, Technique technique);
/// Whether its test would be resumed.
[[nodiscard]] bool hasBegunTest(Session& session, const Chapter& chapter);
/// Shows the example over the drill at the board, which waits as it is.
void lookUpExample(Session& session, Technique technique);
/// A notice for one who closed Ninefold in the technique's example or in a drill.
void offerToGoOn(Session& session, Technique technique);

/// Stores what has happened today in the exercise at the board.
void noteInExercise(Session& session, Encounter::Kind kind);
/// Leads back to the player's own game, or to a new one where there is none.
[[nodiscard]] Message::Choice ownGameChoice(Session& session);

} // namespace ninefold
