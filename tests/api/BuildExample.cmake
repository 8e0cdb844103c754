# Builds the example of docs/library.md as a project of its own, runs it, and compares what it
# prints with the manual. WAY is "installed" or "fetched".
cmake_minimum_required(VERSION 3.25)

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# The first fenced block of the language that follows the heading.
function(read_block heading language result)
    file(READ "${SOURCE_DIR}/docs/library.md" manual)
    string(FIND "${manual}" "## ${heading}" start)
    string(SUBSTRING "${manual}" ${start} -1 section)
    if(NOT section MATCHES "```${language}\n([^`]*)```")
        message(FATAL_ERROR "The manual has no ${language} block under ${heading}")
    endif()
    set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

file(REMOVE_RECURSE "${WORK_DIR}")
set(project "${WORK_DIR}/example")

if(WAY STREQUAL "installed")
    read_block("Using an installed copy" cmake lists)
    # Moved after installing, as a package would be.
    run(${CMAKE_COMMAND} --install "${BINARY_DIR}" --component library --prefix "${WORK_DIR}/staged")
    file(RENAME "${WORK_DIR}/staged" "${WORK_DIR}/prefix")
    set(options "-DCMAKE_PREFIX_PATH=${WORK_DIR}/prefix")
    if(SANITIZE)
        list(APPEND options -DCMAKE_CXX_FLAGS=-fsanitize=${SANITIZE})
    endif()
else()
    read_block("Using FetchContent" cmake lists)
    # A repository of the files as they are now, committed or not.
    set(repository "${WORK_DIR}/repository")
    file(COPY "${SOURCE_DIR}/CMakeLists.txt" "${SOURCE_DIR}/src" "${SOURCE_DIR}/resources"
        DESTINATION "${repository}")
    set(git git -C "${repository}" -c user.name=test -c user.email= -c commit.gpgSign=false)
    run(${git} init --quiet --initial-branch=main)
    run(${git} add --all)
    run(${git} commit --quiet --no-verify --message=Test)
    set(options "-DNINEFOLD_URL=file://${repository}" -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
        -DCMAKE_DISABLE_FIND_PACKAGE_Boost=ON)
endif()

# The user has a core/ too. Neither side may get the other's headers.
read_block("An example" cpp program)
file(WRITE "${project}/main.cpp" "${program}
#if __has_include(\"core/cell.h\")
#error The library's inner headers are visible
#endif
")
file(WRITE "${project}/core/grid.h" "#error The library read the user's header\n")
string(REPLACE "project(Example CXX)" "project(Example CXX)\ninclude_directories(.)" lists "${lists}")
file(WRITE "${project}/CMakeLists.txt" "${lists}")

set(ENV{CCACHE_BASEDIR} "${WORK_DIR}")
run(${CMAKE_COMMAND} -S "${project}" -B "${project}/build" -G "${GENERATOR}" --no-warn-unused-cli
    "-DCMAKE_CXX_COMPILER=${COMPILER}" "-DCMAKE_CXX_COMPILER_LAUNCHER=${LAUNCHER}" ${options})
run(${CMAKE_COMMAND} --build "${project}/build")

read_block("An example" text expected)
execute_process(COMMAND "${project}/build/example" OUTPUT_VARIABLE printed
    COMMAND_ERROR_IS_FATAL ANY)
if(NOT printed STREQUAL expected)
    message(FATAL_ERROR "The example printed\n${printed}but the manual says\n${expected}")
endif()
file(REMOVE_RECURSE "${WORK_DIR}")
