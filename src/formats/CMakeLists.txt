find_package(ZLIB REQUIRED)

ninefold_add_layer(formats USES solver platform LINKS Qt6::Core SOURCES
    format.cpp
    marks.cpp
    output_file.cpp
    puzzle.cpp
    reader.cpp
    writer.cpp
    fpuzzles/clue_reader.cpp
    fpuzzles/clue_writer.cpp
    fpuzzles/keys.cpp
    fpuzzles/puzzle_reader.cpp
    fpuzzles/puzzle_writer.cpp
    fpuzzles/twins.cpp
    fpuzzles/words.cpp
    stages/assembler.cpp
    stages/cells.cpp
    stages/drawn_grids.cpp
    stages/html.cpp
    stages/judge.cpp
    stages/line_forms.cpp
    stages/line_source.cpp
    stages/links.cpp
    stages/literals.cpp
    stages/normalize.cpp
    stages/other_boards.cpp
    stages/record.cpp
    stages/relations.cpp
    stages/row_cells.cpp
    stages/row_text.cpp
    stages/scanner.cpp
    stages/sections.cpp
    stages/surroundings.cpp
    stages/xml.cpp
    strict/boards.cpp
    strict/coach.cpp
    strict/json.cpp
    strict/killer_lines.cpp
    strict/ksudoku.cpp
    strict/lz_string.cpp
    strict/own_json.cpp
    strict/site_codes.cpp
    strict/solo.cpp)
target_link_libraries(ninefold_formats PRIVATE ZLIB::ZLIB)
