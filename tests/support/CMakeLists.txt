add_library(ninefold_test_support STATIC paths.cpp)
ninefold_set_conventions(ninefold_test_support)
target_include_directories(ninefold_test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(ninefold_test_support PUBLIC ninefold_core Qt6::Test)

# Only this file knows where the checkout is, so ccache can share every other object.
set_source_files_properties(paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BINARY_DIR=\"${PROJECT_BINARY_DIR}\";SHARED_DIR=\"${NINEFOLD_SHARED_DIR}\"")
