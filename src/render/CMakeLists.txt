ninefold_add_layer(render
    SOURCES
        board_geometry.cpp board_painter.cpp bundle.cpp cell_painter.cpp digit_face.cpp
        link_painter.cpp link_router.cpp note_grid.cpp scene.cpp theme.cpp
    USES text
    LINKS Qt6::Gui)
add_subdirectory(hint)
add_subdirectory(paper)
