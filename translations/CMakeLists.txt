# A catalog holds the strings of one part of the program, as <catalog>_<language>.ts.
# English catalogs hold plural forms only.
set(languages en zh_CN)
set(catalogs game paper reading teaching)
set(paper_folders src/render/paper src/gui/print ui/print)
set(reading_folders src/core src/text/reading src/gui/make src/gui/export)
set(teaching_folders src/text/teaching src/text/teaching/clues src/render/hint src/gui/learn)

# "game" takes every source that no other catalog claims, so no string can be missed.
file(GLOB_RECURSE game_sources CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/src/*.cpp" "${PROJECT_SOURCE_DIR}/src/*.h" "${PROJECT_SOURCE_DIR}/ui/*.ui")
foreach(catalog IN ITEMS paper reading teaching)
    list(JOIN ${catalog}_folders "|" pattern)
    set(${catalog}_sources ${game_sources})
    list(FILTER ${catalog}_sources INCLUDE REGEX "/(${pattern})/[^/]*$")
    list(FILTER game_sources EXCLUDE REGEX "/(${pattern})/[^/]*$")
endforeach()

add_custom_target(translate)
foreach(catalog IN LISTS catalogs)
    list(JOIN ${catalog}_sources "\n" listing)
    file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/${catalog}.sources" "${listing}")
    set(script_arguments
        -DLUPDATE=$<TARGET_FILE:Qt6::lupdate> -DCATALOG=${catalog}
        -DWORK_DIR=${CMAKE_CURRENT_BINARY_DIR} -P "${CMAKE_CURRENT_SOURCE_DIR}/Update.cmake")
    add_custom_target(translate_${catalog} COMMAND ${CMAKE_COMMAND} ${script_arguments} VERBATIM)
    add_dependencies(translate translate_${catalog})
    if(NINEFOLD_TESTS)
        add_test(NAME translations.${catalog} COMMAND ${CMAKE_COMMAND} -DCHECK=ON ${script_arguments})
    endif()
endforeach()

foreach(language IN LISTS languages)
    list(TRANSFORM catalogs REPLACE "(.+)" "${CMAKE_CURRENT_SOURCE_DIR}/\\1_${language}.ts"
        OUTPUT_VARIABLE inputs)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/ninefold_${language}.qm")
    add_custom_command(OUTPUT "${output}" DEPENDS ${inputs}
        COMMAND Qt6::lrelease -silent ${inputs} -qm "${output}" VERBATIM)
    list(APPEND compiled "${output}")
    string(APPEND entries "<file>ninefold_${language}.qm</file>")
endforeach()

file(CONFIGURE OUTPUT translations.qrc CONTENT
    "<RCC><qresource prefix=\"/translations\">${entries}</qresource></RCC>\n")
add_custom_command(OUTPUT qrc_translations.cpp DEPENDS ${compiled}
    COMMAND Qt6::rcc --name translations --no-compress translations.qrc -o qrc_translations.cpp)
add_library(ninefold_translations STATIC "${CMAKE_CURRENT_BINARY_DIR}/qrc_translations.cpp")
target_link_libraries(ninefold_translations PRIVATE Qt6::Core)
target_link_libraries(ninefold_text PRIVATE ninefold_translations)
