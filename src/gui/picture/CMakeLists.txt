target_sources(ninefold_gui PRIVATE
    picture_pane.cpp picture_pane.h ${PROJECT_SOURCE_DIR}/ui/puzzles/picture_pane.ui
    picture_reader.cpp
    picture_view.cpp picture_view.h
    scan_command.cpp)
