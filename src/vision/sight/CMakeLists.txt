# Only Debian's package of all OpenCV has its CMake files, and two of its libraries are enough.
find_path(OPENCV_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE opencv_core REQUIRED)
find_library(OPENCV_IMGPROC opencv_imgproc REQUIRED)

foreach(network digits outlines sums)
    set(weights "${PROJECT_SOURCE_DIR}/resources/vision/${network}.weights")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${weights}")
    file(READ "${weights}" bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    file(CONFIGURE OUTPUT ${network}.inc CONTENT "${bytes}\n")
endforeach()

# A module, since loading OpenCV would slow every start. A static program links it instead.
get_target_property(qt_type Qt6::Core TYPE)
if(qt_type STREQUAL STATIC_LIBRARY)
    add_library(ninefold_sight STATIC)
    find_package(ZLIB REQUIRED)
    set(static_needs ZLIB::ZLIB)
    target_link_libraries(ninefold_vision PUBLIC ninefold_sight)
else()
    add_library(ninefold_sight MODULE)
    add_dependencies(ninefold_vision ninefold_sight)
    # The program finds it by the same relative path in the build folder and once installed.
    set(folder lib/ninefold)
    set_target_properties(ninefold_sight PROPERTIES
        PREFIX "" OUTPUT_NAME sight LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
    target_compile_definitions(ninefold_vision INTERFACE NINEFOLD_SIGHT_MODULE="../${folder}/sight")
    install(TARGETS ninefold_sight DESTINATION ${folder} COMPONENT programs)
endif()

target_sources(ninefold_sight PRIVATE
    cage_reader.cpp cell_reader.cpp edges.cpp geometry.cpp ink.cpp lines.cpp mesh.cpp network.cpp
    outlines.cpp sight.cpp view.cpp)
ninefold_set_conventions(ninefold_sight)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(ninefold_sight PRIVATE
        -Wconversion -Wno-sign-conversion $<IF:$<CONFIG:Release>,-O3,-O1>)
endif()
target_include_directories(ninefold_sight PRIVATE "${PROJECT_SOURCE_DIR}/src" "${CMAKE_CURRENT_BINARY_DIR}")
target_include_directories(ninefold_sight SYSTEM PRIVATE "${OPENCV_INCLUDE_DIR}")
target_link_libraries(ninefold_sight PRIVATE "${OPENCV_IMGPROC}" "${OPENCV_CORE}" ${static_needs})
