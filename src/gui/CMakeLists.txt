ninefold_add_layer(gui
    SOURCES appearance.cpp background.cpp board_picture.cpp calm_style.cpp digit_keys.cpp
    USES render storage
    LINKS Qt6::Widgets Qt6::PrintSupport Threads::Threads)
set_target_properties(ninefold_gui PROPERTIES AUTOMOC ON AUTOUIC ON AUTOUIC_SEARCH_PATHS
    "${PROJECT_SOURCE_DIR}/ui;${PROJECT_SOURCE_DIR}/ui/learn;${PROJECT_SOURCE_DIR}/ui/print;${PROJECT_SOURCE_DIR}/ui/puzzles")
add_subdirectory(learn)
add_subdirectory(print)
add_subdirectory(puzzles)
