ninefold_add_layer(vision
    SOURCES cages.cpp handwriting.cpp large_digits.cpp lettering.cpp marked_rules.cpp regions.cpp
        roles.cpp scan.cpp walls.cpp
    USES solver)
add_subdirectory(sight)
