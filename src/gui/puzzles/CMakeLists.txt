target_sources(ninefold_gui PRIVATE
    collection_delegate.cpp
    collection_dialog.cpp collection_dialog.h ${PROJECT_SOURCE_DIR}/ui/puzzles/collection_dialog.ui
    collection_model.cpp
    diagnosis.cpp
    entry_board.cpp entry_board.h
    entry_dialog.cpp entry_dialog.h ${PROJECT_SOURCE_DIR}/ui/puzzles/entry_dialog.ui
    exporter.cpp exporter.h
    grid_editor.cpp)
