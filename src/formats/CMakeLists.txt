find_package(ZLIB REQUIRED)

ninefold_add_layer(formats USES core LINKS Qt6::Core SOURCES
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
    stages/grid_block.cpp
    stages/html.cpp
    stages/line_forms.cpp
    stages/line_source.cpp
    stages/links.cpp
    stages/literal_node.cpp
    stages/literals.cpp
    stages/normalize.cpp
    stages/row_cells.cpp
    stages/row_text.cpp
    stages/scanner.cpp
    stages/sections.cpp
    stages/titles.cpp
    stages/words.cpp
    stages/xml.cpp)
target_link_libraries(ninefold_formats PRIVATE ZLIB::ZLIB)
