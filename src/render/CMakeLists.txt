ninefold_add_layer(render
    USES text
    LINKS Qt6::Gui
    SOURCES
        board_geometry.cpp board_painter.cpp bundle.cpp cell_painter.cpp digit_face.cpp fog_painter.cpp
        link_painter.cpp link_router.cpp note_grid.cpp region_tint.cpp scene.cpp theme.cpp
        pen_painter.cpp underlay.cpp
        art/areas.cpp art/art_painter.cpp art/artwork.cpp art/clue_art.cpp art/legend.cpp
        art/lines.cpp art/outside.cpp art/palette.cpp art/routes.cpp art/signs.cpp
        art/halos.cpp art/setter_art.cpp art/svg_path.cpp art/tracing.cpp
        hint/dressed_scene.cpp hint/frame_painter.cpp hint/letter_spots.cpp)
add_subdirectory(paper)
