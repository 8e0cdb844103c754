ninefold_add_layer(gui
    SOURCES
        appearance.cpp background.cpp board_picture.cpp calm_style.cpp digit_keys.cpp
        board/board_model.cpp board/board_view.cpp board/cell_delegate.cpp
        dialogs/help_dialog.cpp dialogs/settings_dialog.cpp dialogs/shelf_dialog.cpp
        dialogs/statistics_dialog.cpp dialogs/times_chart.cpp
        panel/card.cpp panel/digit_button.cpp panel/digit_pad.cpp panel/mode_switch.cpp
        panel/pause_button.cpp panel/side_panel.cpp
        play/dealer.cpp play/document.cpp play/grader.cpp play/keeper.cpp play/loader.cpp
        play/messages.cpp play/pen.cpp play/play_clock.cpp play/puzzle_supply.cpp play/referee.cpp
        play/settings.cpp play/tutor.cpp
        window/commands.cpp window/dialogs.cpp window/key_router.cpp window/look_and_language.cpp
        window/main_window.cpp window/play_area.cpp window/presenter.cpp
    USES generator render storage
    LINKS Qt6::Widgets Qt6::PrintSupport Threads::Threads)
set_target_properties(ninefold_gui PROPERTIES AUTOMOC ON AUTOUIC ON AUTOUIC_SEARCH_PATHS
    "${PROJECT_SOURCE_DIR}/ui;${PROJECT_SOURCE_DIR}/ui/learn;${PROJECT_SOURCE_DIR}/ui/print;${PROJECT_SOURCE_DIR}/ui/puzzles")
add_subdirectory(learn)
add_subdirectory(print)
add_subdirectory(puzzles)

add_executable(ninefold WIN32 MACOSX_BUNDLE
    main.cpp font_warm_up.cpp "${PROJECT_SOURCE_DIR}/resources/icons.qrc")
ninefold_set_conventions(ninefold)
set_target_properties(ninefold PROPERTIES AUTORCC ON)
target_compile_definitions(ninefold PRIVATE NINEFOLD_VERSION="${PROJECT_VERSION}")
target_link_libraries(ninefold PRIVATE ninefold_gui)
find_package(Fontconfig QUIET)
if(Fontconfig_FOUND AND LINUX)
    target_link_libraries(ninefold PRIVATE Fontconfig::Fontconfig)
    target_compile_definitions(ninefold PRIVATE NINEFOLD_FONTCONFIG)
endif()
install(TARGETS ninefold COMPONENT programs BUNDLE DESTINATION . COMPONENT programs)
