ninefold_add_layer(formats USES core LINKS Qt6::Core SOURCES
    format.cpp
    marks.cpp
    output_file.cpp
    puzzle.cpp
    puzzle_stream.cpp
    reader.cpp
    writer.cpp)
