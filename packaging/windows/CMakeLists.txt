# What goes inside the Windows programs, and the installer that holds them.

set(here "${CMAKE_CURRENT_SOURCE_DIR}")
set(bundle "${CMAKE_CURRENT_BINARY_DIR}/bundle")
set(icon "${CMAKE_CURRENT_BINARY_DIR}/ninefold.ico")

list(GET CMAKE_FIND_ROOT_PATH 0 dependencies)
file(GLOB built_notices "${dependencies}/notices/*")
execute_process(COMMAND "${here}/../bundle" "${bundle}"
    ${built_notices} mingw-w64-common libz-mingw-w64-dev COMMAND_ERROR_IS_FATAL ANY)
file(GLOB_RECURSE files RELATIVE "${CMAKE_CURRENT_BINARY_DIR}" "${bundle}/*")
list(JOIN files "</file><file>" files)
file(CONFIGURE OUTPUT bundle.qrc CONTENT "<RCC><qresource><file>${files}</file>
    <file alias=\"qt/etc/qt.conf\">${here}/qt.conf</file></qresource></RCC>\n")
qt_add_big_resources(compiled_bundle "${CMAKE_CURRENT_BINARY_DIR}/bundle.qrc" OPTIONS --no-compress)
add_library(ninefold_bundle STATIC ${compiled_bundle})
set_target_properties(ninefold_bundle PROPERTIES LINKER_LANGUAGE CXX)
# Nothing names it: it announces itself to Qt at the start.
target_link_libraries(ninefold_render PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,ninefold_bundle>")

set(pictures 16 24 32 48 64)
list(TRANSFORM pictures REPLACE ".+" "ninefold-\\0.png")
execute_process(COMMAND icotool --create --output "${icon}" ${pictures} --raw ninefold-256.png
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/resources/icons" COMMAND_ERROR_IS_FATAL ANY)
foreach(program IN ITEMS ninefold ninefold-cli)
    configure_file(program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
endforeach()

set(notices "${bundle}/ninefold/notices.txt")
set(installer "${PROJECT_BINARY_DIR}/ninefold-setup.exe")
add_custom_command(OUTPUT "${installer}"
    COMMAND makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION=${PROJECT_VERSION}
        "-DPROGRAMS=$<TARGET_FILE_DIR:ninefold>" "-DNOTICES=${notices}" "-DICON=${icon}"
        "-DOUTPUT=${installer}" "${here}/installer.nsi"
    DEPENDS ninefold ninefold-cli installer.nsi VERBATIM)
add_custom_target(downloads DEPENDS "${installer}"
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:ninefold> $<TARGET_FILE:ninefold-cli> "${notices}"
        "${PROJECT_BINARY_DIR}" VERBATIM)
