ninefold_add_layer(core SOURCES grid.cpp line.cpp position.cpp random.cpp rules.cpp shuffle.cpp)
