add_executable(find-examples examples/appraisal.cpp examples/clutter.cpp examples/main.cpp)
ninefold_set_conventions(find-examples)
target_link_libraries(find-examples PRIVATE ninefold_generator)
