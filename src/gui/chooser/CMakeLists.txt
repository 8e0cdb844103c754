target_sources(ninefold_gui PRIVATE
    chooser_dialog.cpp
    daily_picker.cpp
    kind_picker.cpp
    kind_tile.cpp
    level_list.cpp)
