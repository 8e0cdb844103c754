find_path(QRCODEGEN_INCLUDE_DIR qrcodegen.hpp PATH_SUFFIXES qrcodegen qrcodegencpp REQUIRED)
find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)
target_include_directories(ninefold_render SYSTEM PRIVATE "${QRCODEGEN_INCLUDE_DIR}")
target_link_libraries(ninefold_render PRIVATE "${QRCODEGEN_LIBRARY}" Threads::Threads)

target_sources(ninefold_render PRIVATE
    booklet.cpp figure.cpp lettering.cpp page_layout.cpp page_output.cpp page_painter.cpp
    page_rules.cpp paper_board.cpp paper_options.cpp picture_folder.cpp puzzle_picture.cpp
    qr_code.cpp svg_device.cpp)
