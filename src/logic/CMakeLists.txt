ninefold_add_layer(logic USES core SOURCES
    candidate_board.cpp
    catalog.cpp
    grading.cpp
    steps.cpp
    finders/fish.cpp
    finders/intersections.cpp
    finders/search.cpp
    finders/singles.cpp
    finders/subsets.cpp
    finders/wings.cpp)

add_subdirectory(rating)
