ninefold_add_test_library(ninefold_test_player SOURCES player.cpp window_rules.cpp LINKS ninefold_gui)

ninefold_add_test(welcome LINKS ninefold_test_player)
ninefold_add_test(play LINKS ninefold_test_player)
ninefold_add_test(kinds_on_board LINKS ninefold_test_player)
ninefold_add_test(marks LINKS ninefold_test_player)
ninefold_add_test(look LINKS ninefold_test_player)
ninefold_add_test(loading LINKS ninefold_test_player)
ninefold_add_test(slips LINKS ninefold_test_player)
ninefold_add_test(slow_puzzle LINKS ninefold_test_player LABELS threaded)
ninefold_add_test(flow UNIX_ONLY LINKS ninefold_test_player LABELS quick)
ninefold_add_test(keeping LINKS ninefold_test_player)
ninefold_add_test(saved_games LINKS ninefold_test_player)
ninefold_add_test(hint LINKS ninefold_test_player LABELS threaded)
ninefold_add_test(review LINKS ninefold_test_player)
ninefold_add_test(step_list LINKS ninefold_test_player)
ninefold_add_test(activities UNIX_ONLY LINKS ninefold_test_player)
ninefold_add_test(monkey UNIX_ONLY LINKS ninefold_test_player)

foreach(folder IN ITEMS
        board cages clues course dialogs display drawn export learn make new_game picture print
        progress today tools)
    add_subdirectory(${folder})
endforeach()

ninefold_add_benchmark(bare-window SOURCES bare_window.cpp LINKS Qt6::Widgets)
ninefold_add_benchmark(keys SOURCES key_latency.cpp LINKS ninefold_test_player)
ninefold_add_benchmark(shelf SOURCES shelf_cost.cpp LINKS ninefold_test_player)

# The rest run the real program on an X server of their own.
if(NOT UNIX)
    return()
endif()
ninefold_add_test(program LINKS ninefold_gui NEEDS ninefold)
add_test(NAME gui.screen_reader COMMAND
    xvfb-run --auto-servernum --server-num=300 "--server-args=-screen 0 1100x800x24" dbus-run-session
    /usr/bin/python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/screen_reader_test.py" $<TARGET_FILE:ninefold>)
# Some builds of Qt, such as conda-forge's, cannot speak to a screen reader.
if(DEFINED QT_FEATURE_accessibility_atspi_bridge AND NOT QT_FEATURE_accessibility_atspi_bridge)
    set_tests_properties(gui.screen_reader PROPERTIES DISABLED ON)
endif()
