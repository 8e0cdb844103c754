ninefold_add_test_library(ninefold_test_support SOURCES paths.cpp
    LINKS ninefold_core Qt6::Test Qt6::Widgets)
target_include_directories(ninefold_test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
# <QTest> differs with the modules that are linked, so every test links the same ones.
if(UNIX)
    target_link_libraries(ninefold_test_support PUBLIC Qt6::Network)
endif()
target_precompile_headers(ninefold_test_support PRIVATE
    ${NINEFOLD_WIDGET_HEADERS} <QProcess> <QTemporaryDir> <QTest>)

# Only this file knows where the checkout is, so ccache can share every other object.
set_source_files_properties(paths.cpp PROPERTIES COMPILE_DEFINITIONS
    "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";BINARY_DIR=\"${PROJECT_BINARY_DIR}\";SHARED_DIR=\"${NINEFOLD_SHARED_DIR}\"")

ninefold_add_test_library(ninefold_plain_checker SOURCES plain_checker.cpp plain_rules.cpp
    LINKS ninefold_core)
target_include_directories(ninefold_plain_checker PUBLIC "${PROJECT_SOURCE_DIR}/tests")
