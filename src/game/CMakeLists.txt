ninefold_add_layer(game
    SOURCES
        answer_key.cpp attempt.cpp bookmark.cpp candidate_marks.cpp cursor.cpp daily.cpp
        diagnosis.cpp draft.cpp edits.cpp filter.cpp game.cpp lazy_answer_key.cpp move.cpp
        recording.cpp review.cpp scoring.cpp statistics.cpp stopwatch.cpp study.cpp sums.cpp
        tutorial.cpp
    USES solver logic)
add_subdirectory(hint)
