find_package(ZLIB REQUIRED)

ninefold_add_layer(formats USES solver platform LINKS Qt6::Core SOURCES
    format.cpp
    marks.cpp
    output_file.cpp
    puzzle.cpp
    puzzle_stream.cpp
    reader.cpp
    writer.cpp
    stages/assembler.cpp
    stages/byte_source.cpp
    stages/cells.cpp
    stages/encoding.cpp
    stages/drawn_grids.cpp
    stages/html.cpp
    stages/line_forms.cpp
    stages/line_source.cpp
    stages/links.cpp
    stages/literal_node.cpp
    stages/literals.cpp
    stages/named_rules.cpp
    stages/normalize.cpp
    stages/own_marks.cpp
    stages/relations.cpp
    stages/row_cells.cpp
    stages/row_text.cpp
    stages/scanner.cpp
    stages/sections.cpp
    stages/table_edges.cpp
    stages/titles.cpp
    stages/words.cpp
    stages/xml.cpp
    strict/boards.cpp
    strict/coach.cpp
    strict/fpuzzles.cpp
    strict/json.cpp
    strict/killer_lines.cpp
    strict/ksudoku.cpp
    strict/lz_string.cpp
    strict/other_sizes.cpp
    strict/site_codes.cpp
    strict/solo.cpp)
target_link_libraries(ninefold_formats PRIVATE ZLIB::ZLIB)
