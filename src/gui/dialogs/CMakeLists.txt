target_sources(ninefold_gui PRIVATE
    game_words.cpp
    help_dialog.cpp
    kind_box.cpp
    settings_dialog.cpp
    shelf_dialog.cpp
    shelf_model.cpp
    statistics_dialog.cpp
    times_chart.cpp)
