ninefold_add_layer(render
    SOURCES board_geometry.cpp board_painter.cpp digit_face.cpp scene.cpp theme.cpp
    USES text
    LINKS Qt6::Gui)
add_subdirectory(hint)
add_subdirectory(paper)
