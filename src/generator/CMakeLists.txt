ninefold_add_layer(generator USES solver logic SOURCES
    assessment.cpp
    clashes.cpp
    clue_styles.cpp
    clutter.cpp
    composition.cpp
    critique.cpp
    dailies.cpp
    digging.cpp
    finishing.cpp
    generator.cpp
    given_swapper.cpp
    graded_digger.cpp
    grids.cpp
    guise.cpp
    helpful_given.cpp
    kinds.cpp
    looks.cpp
    part_trials.cpp
    practice.cpp
    request.cpp
    setter.cpp
    shapes.cpp
    short_puzzles.cpp
    sketch.cpp
    test_puzzle.cpp
    variants.cpp)

# Each line of the examples becomes a string literal, since the library has no Qt resources.
set(examples "${PROJECT_SOURCE_DIR}/resources/practice/examples.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${examples}")
file(STRINGS "${examples}" lines REGEX "^[^#]")
list(JOIN lines "\",\n\"" literals)
file(CONFIGURE OUTPUT example_lines.inc CONTENT "\"@literals@\"\n" @ONLY)
target_include_directories(ninefold_generator PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
