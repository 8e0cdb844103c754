find_package(Qt6 REQUIRED COMPONENTS Test)

# Qt would compile the checkout's path into every test, which defeats ccache across clones.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# A test is a program of its own, with little to share.
set(CMAKE_UNITY_BUILD OFF)

add_custom_target(benchmarks)
add_custom_target(tests_quick)
add_custom_target(tests_threaded)

# ninefold_add_test(<name> [UNIX_ONLY] [SOURCES <more files>] LINKS <targets> [NEEDS <programs>] [LABELS <labels>])
# Builds <name>_test.cpp into the target <folder>_<name>_test, run by CTest as <folder>.<name>.
# The label "quick" puts it in CI's sanitizer run; "threaded", in the ThreadSanitizer run.
function(ninefold_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "UNIX_ONLY" "" "SOURCES;LINKS;NEEDS;LABELS")
    if(arg_UNIX_ONLY AND NOT UNIX)
        return()
    endif()
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    set(target ${folder}_${name}_test)
    add_executable(${target} ${name}_test.cpp ${arg_SOURCES})
    ninefold_set_conventions(${target})
    # Tests are compiled far more often than they are hot.
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
    target_link_libraries(${target} PRIVATE ninefold_test_support ${arg_LINKS})
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    if(arg_NEEDS)
        add_dependencies(${target} ${arg_NEEDS})
    endif()
    foreach(label IN LISTS arg_LABELS)
        add_dependencies(tests_${label} ${target})
    endforeach()

    # Wine passes no QT_ variable on, and a static Qt has only the plugins that are named.
    if(CMAKE_CROSSCOMPILING AND arg_LINKS MATCHES "ninefold_gui|ninefold_test_player")
        qt_import_plugins(${target} INCLUDE Qt6::QOffscreenIntegrationPlugin)
        set(arguments -platform offscreen)
    endif()
    add_test(NAME ${folder}.${name} COMMAND ${target} ${arguments})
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
