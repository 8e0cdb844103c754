target_sources(ninefold_gui PRIVATE
    card.cpp
    chips.cpp
    digit_button.cpp
    digit_pad.cpp
    mark_button.cpp
    marks_bar.cpp
    mode_switch.cpp
    notice.cpp
    pause_button.cpp
    picker.cpp
    review_chart.cpp
    side_panel.cpp
    step_list.cpp
    win_card.cpp)
