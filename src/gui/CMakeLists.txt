ninefold_add_layer(gui
    USES generator render storage vision
    LINKS Qt6::Widgets Qt6::PrintSupport Threads::Threads
    PRECOMPILES ${NINEFOLD_WIDGET_HEADERS}
    SOURCES
        appearance.cpp background.cpp board_picture.cpp calm_controls.cpp calm_style.cpp keys.cpp
        activities/activity_stack.cpp activities/change_words.cpp activities/display.cpp
        activities/hint_activity.cpp activities/hint_search.cpp activities/pause_activity.cpp
        activities/play_activity.cpp activities/question_activity.cpp activities/replay_activity.cpp
        activities/review_activity.cpp activities/review_words.cpp activities/rule_card.cpp
        activities/step_listing.cpp activities/sum_card.cpp activities/trial_activity.cpp
        activities/tutorial_activity.cpp activities/waiting_activity.cpp
        activities/welcome_activity.cpp activities/win_activity.cpp
        board/art_cache.cpp board/board_model.cpp board/board_view.cpp board/cell_delegate.cpp
        board/cell_speech.cpp board/clue_speech.cpp board/cover.cpp board/drawing_speech.cpp
        board/glow.cpp board/note_pointer.cpp board/pen_speech.cpp board/review_marks.cpp
        cards/card_list.cpp cards/card_model.cpp cards/shelf_model.cpp cards/shelf_pane.cpp
        course/ending.cpp course/example_activity.cpp course/exercises.cpp
        course/practice_activity.cpp course/whole_puzzle_activity.cpp
        dialogs/help_dialog.cpp dialogs/key_groups.cpp dialogs/scrolling_dialog.cpp
        dialogs/settings_dialog.cpp
        export/export_target.cpp export/exporter.cpp export/shown_board.cpp
        kit/drop_down.cpp kit/labels.cpp kit/legend_label.cpp kit/page_button.cpp
        kit/segment_row.cpp kit/tile.cpp kit/wrap_layout.cpp
        learn/chapter_button.cpp learn/chapter_view.cpp learn/clue_scene.cpp learn/contents_view.cpp
        learn/example_stepper.cpp learn/learn_page.cpp learn/lesson_bar.cpp learn/lesson_card.cpp
        learn/offers.cpp learn/pattern_sketch.cpp learn/technique_index.cpp learn/technique_view.cpp
        learn/worked_example.cpp
        make/clue_target.cpp make/clue_tool.cpp make/draft_advice.cpp make/draft_board.cpp
        make/draft_check.cpp make/draft_puzzle.cpp make/draft_scene.cpp make/draft_text.cpp
        make/drafts_dialog.cpp make/edit_buttons.cpp make/grid_editor.cpp make/heading_dialog.cpp
        make/kept_drafts.cpp make/make_menus.cpp make/make_page.cpp make/make_panel.cpp
        make/panel_head.cpp make/stroke_router.cpp make/tool_words.cpp make/verdict_words.cpp
        new_game/chooser_pane.cpp new_game/collection_model.cpp new_game/collection_pane.cpp
        new_game/kind_table.cpp new_game/kind_tiles.cpp new_game/level_list.cpp
        new_game/level_words.cpp new_game/new_page.cpp
        pages/board_page.cpp pages/page.cpp pages/page_area.cpp pages/page_table.cpp
        pages/paned_page.cpp pages/play_page.cpp pages/rail.cpp
        panel/card.cpp panel/chip_grid.cpp panel/choice_row.cpp panel/digit_pad.cpp
        panel/marks_bar.cpp panel/mode_switch.cpp panel/pause_button.cpp panel/picker.cpp
        panel/review_chart.cpp panel/side_panel.cpp panel/spoken_card.cpp panel/step_list.cpp
        panel/win_card.cpp
        picture/picture_correction.cpp picture/picture_reader.cpp picture/picture_view.cpp
        picture/scan_command.cpp
        play/bookmark.cpp play/candidate_marker.cpp play/cell_filter.cpp play/cell_input.cpp
        play/checker.cpp play/daily_status.cpp play/dealer.cpp play/game_analysis.cpp
        play/game_board.cpp play/grader.cpp play/import.cpp play/known_rules_card.cpp
        play/like_cells.cpp play/pen_input.cpp play/puzzle_import.cpp play/puzzle_supply.cpp
        play/reminders.cpp
        print/booklet_entries.cpp print/booklet_fields.cpp print/booklet_recipe.cpp
        print/booklet_row_fields.cpp print/list_arguments.cpp print/new_puzzles.cpp
        print/page_preview.cpp print/pictures_command.cpp print/print_choices.cpp
        print/print_command.cpp print/print_dialog.cpp print/print_form.cpp print/print_session.cpp
        print/print_words.cpp print/printers.cpp
        progress/game_lists.cpp progress/milestones_card.cpp progress/overview_pane.cpp
        progress/progress_page.cpp progress/times_card.cpp progress/times_chart.cpp
        progress/year_chart.cpp
        session/autosave.cpp session/changes.cpp session/document.cpp session/game_switcher.cpp
        session/game_words.cpp session/navigation.cpp session/notices.cpp session/play_clock.cpp
        session/session.cpp session/settings.cpp
        today/calendar_card.cpp today/continue_card.cpp today/daily_row.cpp today/day_button.cpp
        today/month_grid.cpp today/next_lesson_card.cpp today/offer_card.cpp today/today_page.cpp
        window/commands.cpp window/dialogs.cpp window/key_router.cpp window/look_and_language.cpp
        window/main_window.cpp window/mark_commands.cpp window/pen_router.cpp
        window/pointer_router.cpp window/presenter.cpp window/tool_commands.cpp)
set_target_properties(ninefold_gui PROPERTIES AUTOMOC ON AUTOUIC ON AUTOUIC_SEARCH_PATHS
    "${PROJECT_SOURCE_DIR}/ui;${PROJECT_SOURCE_DIR}/ui/print")

add_executable(ninefold WIN32 MACOSX_BUNDLE
    main.cpp "${PROJECT_SOURCE_DIR}/resources/icons.qrc")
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
