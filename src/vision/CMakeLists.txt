ninefold_add_layer(vision
    SOURCES cage_settling.cpp cages.cpp handwriting.cpp large_digits.cpp lettering.cpp marked_rules.cpp
        regions.cpp roles.cpp scan.cpp seen_grid.cpp shading.cpp walls.cpp
    USES solver)
add_subdirectory(sight)
