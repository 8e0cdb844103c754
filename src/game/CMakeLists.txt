ninefold_add_layer(game
    USES solver logic
    SOURCES
        answer_key.cpp attempt.cpp candidate_marks.cpp clue_allowance.cpp cursor.cpp diagnosis.cpp draft.cpp edits.cpp
        finished.cpp game.cpp journal.cpp move.cpp progress.cpp review.cpp scoring.cpp
        statistics.cpp sums.cpp tutorial.cpp
        likeness.cpp pen_marks.cpp pen_stroke.cpp
        course/course.cpp course/refresher.cpp course/syllabus.cpp
        hint/hint.cpp hint/known.cpp hint/mistakes.cpp hint/overview.cpp hint/walk.cpp)
