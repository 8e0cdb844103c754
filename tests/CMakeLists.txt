find_package(Qt6 REQUIRED COMPONENTS Test OPTIONAL_COMPONENTS Network)

# Qt would compile the checkout's path into every test, which defeats ccache across clones.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

set(NINEFOLD_TEST_LABEL "" CACHE STRING "Build only the tests with this label: quick or threaded")

add_custom_target(benchmarks)
add_custom_target(test_programs)

# Test code is compiled far more often than it is hot. All of it shares one precompiled header,
# which is valid only where the options are the same.
function(ninefold_set_test_conventions target)
    ninefold_set_conventions(${target})
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
    # A check names its file without the checkout, so that clones can share the compiler's cache.
    target_compile_options(${target} PRIVATE "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}=.")
    # GCC takes the files that a unit includes for headers, which should have no local types.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    if(NOT target STREQUAL ninefold_test_support)
        target_link_libraries(${target} PUBLIC ninefold_test_support)
        target_precompile_headers(${target} REUSE_FROM ninefold_test_support)
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# ninefold_add_test_library(<target> SOURCES <files> [LINKS <targets>]) is for what the tests of
# several folders share.
function(ninefold_add_test_library target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
    add_library(${target} STATIC ${arg_SOURCES})
    ninefold_set_test_conventions(${target})
    target_link_libraries(${target} PUBLIC ${arg_LINKS})
endfunction()

# The program that holds the tests of the current folder. Its first argument chooses one of them.
function(ninefold_add_test_program target)
    add_executable(${target} "${PROJECT_SOURCE_DIR}/tests/support/main.cpp")
    ninefold_set_test_conventions(${target})
    file(GENERATE OUTPUT tests.inc CONTENT "$<JOIN:$<TARGET_PROPERTY:${target},NINEFOLD_TESTS>,\n>\n")
    target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    # Each test includes its own moc file, so this one is empty.
    set_property(SOURCE "${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp"
        PROPERTY SKIP_PRECOMPILE_HEADERS ON)
    add_dependencies(test_programs ${target})
    # A static Qt has only the plugins that are named.
    if(CMAKE_CROSSCOMPILING)
        qt_import_plugins(${target} INCLUDE Qt6::QOffscreenIntegrationPlugin)
    endif()
endfunction()

# ninefold_add_test(<name> [UNIX_ONLY] [SOURCES <more files>] [LINKS <targets>] [NEEDS <programs>]
#                   [DEFINES <macros>] [LABELS <labels>])
# Adds <name>_test.cpp, whose code stands in the namespace <name>_test, to the program
# <folder>_tests. CTest runs it as <folder>.<name>.
# The label "quick" puts it in CI's sanitizer run; "threaded", in the ThreadSanitizer run.
function(ninefold_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "UNIX_ONLY" "" "SOURCES;LINKS;NEEDS;DEFINES;LABELS")
    if((arg_UNIX_ONLY AND NOT UNIX) OR (NINEFOLD_TEST_LABEL AND NOT NINEFOLD_TEST_LABEL IN_LIST arg_LABELS))
        return()
    endif()
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    set(target ${folder}_tests)
    if(NOT TARGET ${target})
        ninefold_add_test_program(${target})
    endif()
    set_property(TARGET ${target} APPEND PROPERTY NINEFOLD_TESTS "NINEFOLD_TEST(${name})")
    target_sources(${target} PRIVATE ${name}_test.cpp ${arg_SOURCES})
    target_link_libraries(${target} PRIVATE ${arg_LINKS})
    target_compile_definitions(${target} PRIVATE ${arg_DEFINES})
    if(arg_NEEDS)
        add_dependencies(${target} ${arg_NEEDS})
    endif()

    # Wine passes no QT_ variable on.
    if(CMAKE_CROSSCOMPILING AND arg_LINKS MATCHES "ninefold_gui|ninefold_test_player")
        set(arguments -platform offscreen)
    endif()
    add_test(NAME ${folder}.${name} COMMAND ${target} ${name} ${arguments})
    set_tests_properties(${folder}.${name} PROPERTIES LABELS "${arg_LABELS}" ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en")
endfunction()

# ninefold_add_benchmark(<name> SOURCES <files> LINKS <targets>) builds bin/bench-<name>.
function(ninefold_add_benchmark name)
    if(CMAKE_CROSSCOMPILING)
        return()
    endif()
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
    add_executable(bench-${name} ${arg_SOURCES})
    ninefold_set_conventions(bench-${name})
    target_link_libraries(bench-${name} PRIVATE ${arg_LINKS})
    target_include_directories(bench-${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    add_dependencies(benchmarks bench-${name})
endfunction()

foreach(layer IN LISTS NINEFOLD_LAYERS)
    get_property(visible GLOBAL PROPERTY NINEFOLD_VISIBLE_FROM_${layer})
    if(visible)
        list(JOIN visible "|" visible)
        list(APPEND layer_arguments -DVISIBLE_FROM_${layer}=${visible})
        list(APPEND layers ${layer})
    endif()
endforeach()
list(JOIN layers "|" layers)
add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DLAYERS=${layers} ${layer_arguments}
    -P "${CMAKE_CURRENT_SOURCE_DIR}/CheckLayers.cmake")

add_subdirectory(support)
# The first three need pipes, signals, sockets or Debian's tools.
if(UNIX)
    set(system_folders service cli packaging)
elseif(CMAKE_CROSSCOMPILING)
    set(system_folders windows)
endif()
foreach(folder IN ITEMS core solver logic generator api game formats text storage render vision gui
        ${system_folders})
    add_subdirectory(${folder})
endforeach()
if(NINEFOLD_ILP)
    add_subdirectory(ilp)
endif()
