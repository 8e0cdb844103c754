ninefold_add_layer(core PRECOMPILES ${NINEFOLD_STANDARD_HEADERS} SOURCES
    areas.cpp clue.cpp clue_words.cpp digit_sums.cpp fog.cpp grid.cpp layout.cpp layout_error.cpp
    layout_plan.cpp line.cpp neighbors.cpp plan_check.cpp position.cpp primitives.cpp
    puzzle_text.cpp random.cpp rules.cpp shuffle.cpp
    clues/arrow.cpp clues/between_line.cpp clues/cage.cpp clues/catalog.cpp clues/chess.cpp
    clues/dots.cpp clues/equal_cells.cpp clues/equal_sums.cpp clues/extremum.cpp clues/houses.cpp
    clues/indexer.cpp clues/little_killer.cpp clues/marked_cell.cpp clues/nabner.cpp
    clues/quadruple.cpp clues/reduction.cpp clues/renban.cpp clues/sandwich.cpp
    clues/skyscraper.cpp clues/support.cpp clues/thermometer.cpp clues/three_classes.cpp
    clues/whispers.cpp clues/x_sum.cpp clues/xv.cpp)
