target_sources(ninefold_game PRIVATE hint.cpp overview.cpp)
