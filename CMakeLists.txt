cmake_minimum_required(VERSION 3.25)
project(Ninefold VERSION 1.2.0 DESCRIPTION "A calm Sudoku game that teaches" LANGUAGES CXX)

option(NINEFOLD_PROGRAMS "Build the game and the command line, which need Qt" ${PROJECT_IS_TOP_LEVEL})
option(NINEFOLD_TESTS "Build the tests and benchmarks" ${NINEFOLD_PROGRAMS})
option(NINEFOLD_ILP "Build the integer-programming engine, which needs GLPK" ON)
set(NINEFOLD_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")
set(NINEFOLD_SHARED_DIR "${PROJECT_SOURCE_DIR}/../shared" CACHE PATH
    "Folder of public puzzle files; tests that read them are skipped where it is absent")

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# With the compiler's own macros defined, Qt 6.4's moc fails to parse <concepts>.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

if(NINEFOLD_SANITIZE)
    add_compile_options(-fsanitize=${NINEFOLD_SANITIZE} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${NINEFOLD_SANITIZE})
endif()

include(GNUInstallDirs)
include(src/Layers.cmake)

find_package(Threads REQUIRED)
if(NINEFOLD_PROGRAMS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets PrintSupport Sql LinguistTools)
endif()

add_subdirectory(src)

if(NINEFOLD_PROGRAMS)
    enable_testing()
    add_subdirectory(translations)
    add_subdirectory(packaging)
    if(NINEFOLD_TESTS)
        add_subdirectory(tests)
    endif()
endif()
