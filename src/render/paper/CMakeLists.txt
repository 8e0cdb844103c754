find_path(QRCODEGEN_INCLUDE_DIR qrcodegen.hpp PATH_SUFFIXES qrcodegen qrcodegencpp REQUIRED)
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)
target_include_directories(ninefold_render SYSTEM PRIVATE "${QRCODEGEN_INCLUDE_DIR}")
target_link_libraries(ninefold_render PRIVATE "${QRCODEGEN_LIBRARY}" Threads::Threads)

target_sources(ninefold_render PRIVATE
    booklet.cpp figure.cpp figure_words.cpp page_fit.cpp page_layout.cpp page_output.cpp
    page_painter.cpp page_rules.cpp paper_board.cpp paper_options.cpp paper_text.cpp
    picture_folder.cpp puzzle_picture.cpp qr_code.cpp qr_painter.cpp svg_device.cpp)
