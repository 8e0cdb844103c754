target_sources(ninefold_gui PRIVATE
    board_model.cpp
    board_view.cpp
    cell_delegate.cpp
    cell_speech.cpp
    flourish.cpp
    review_marks.cpp)
