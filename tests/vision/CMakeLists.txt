# The programs find the module that reads pictures beside their own folder.
file(CREATE_LINK ../lib "${PROJECT_BINARY_DIR}/tests/lib" SYMBOLIC)

ninefold_add_test_library(vision_pictures
    SOURCES camera.cpp invented_app.cpp invented_cages.cpp pencil.cpp printed_page.cpp
    LINKS ninefold_gui)

ninefold_add_test(reading LINKS vision_pictures ninefold_test_player)
ninefold_add_test(variants LINKS vision_pictures ninefold_test_player)
ninefold_add_test(handwriting LINKS vision_pictures)

ninefold_add_benchmark(large-photo SOURCES large_photo.cpp LINKS vision_pictures)
