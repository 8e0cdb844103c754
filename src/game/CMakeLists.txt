ninefold_add_layer(game
    SOURCES cursor.cpp edits.cpp game.cpp judge.cpp move.cpp statistics.cpp stopwatch.cpp
    USES solver logic)
add_subdirectory(hint)
