# The programs find the module that reads pictures beside their own folder.
file(CREATE_LINK ../lib "${PROJECT_BINARY_DIR}/tests/lib" SYMBOLIC)

add_library(vision_pictures STATIC camera.cpp invented_app.cpp)
ninefold_set_conventions(vision_pictures)
target_link_libraries(vision_pictures PUBLIC ninefold_test_support Qt6::Gui)

ninefold_add_test(reading LINKS vision_pictures ninefold_test_player)

ninefold_add_benchmark(large-photo SOURCES large_photo.cpp LINKS vision_pictures)
