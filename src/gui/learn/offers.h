#pragma once

#include "game/course/course.h"

// What Learn and Today both offer.

namespace ninefold {

struct Session;

/// For such a player, the two-minute lesson is the place to begin.
[[nodiscard]] bool isNewcomer(const Session& session, const Course& course);

/// Does what `LessonStatus::actionFor` names: it goes on with the lesson, or refreshes one that is
/// learned, even if that was by a test.
void takeUp(Session& session, Technique lesson);

} // namespace ninefold
