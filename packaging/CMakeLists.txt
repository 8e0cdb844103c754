# What the desktop needs beside the two programs, and the .deb that holds them all.

function(ninefold_install file destination)
    install(FILES "${file}" DESTINATION "${destination}" COMPONENT programs ${ARGN})
endfunction()

# Debian wants these compressed, and with no time stamp inside, which only gzip itself leaves out.
function(ninefold_install_compressed file destination)
    find_program(GZIP gzip REQUIRED)
    cmake_path(GET file FILENAME name)
    set(compressed "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    execute_process(COMMAND "${GZIP}" -9 -n -c "${file}" OUTPUT_FILE "${compressed}"
        COMMAND_ERROR_IS_FATAL ANY)
    ninefold_install("${compressed}" "${destination}")
endfunction()

if(WIN32 AND CMAKE_CROSSCOMPILING)
    add_subdirectory(windows)
endif()
if(NOT UNIX OR APPLE)
    return()
endif()

set(data "${CMAKE_INSTALL_DATAROOTDIR}")
set(icons "${PROJECT_SOURCE_DIR}/resources/icons")
set(here "${CMAKE_CURRENT_SOURCE_DIR}")

ninefold_install(ninefold.desktop "${data}/applications")
ninefold_install(ninefold.metainfo.xml "${data}/metainfo"
    RENAME example.ninefold.ninefold.metainfo.xml)
ninefold_install(ninefold-mime.xml "${data}/mime/packages" RENAME ninefold.xml)
ninefold_install("${icons}/ninefold.svg" "${data}/icons/hicolor/scalable/apps")
foreach(size IN ITEMS 16 24 32 48 64 128 256)
    ninefold_install("${icons}/ninefold-${size}.png" "${data}/icons/hicolor/${size}x${size}/apps"
        RENAME ninefold.png)
endforeach()

ninefold_install_compressed("${here}/man/ninefold.6" "${CMAKE_INSTALL_MANDIR}/man6")
ninefold_install_compressed("${here}/man/ninefold-cli.1" "${CMAKE_INSTALL_MANDIR}/man1")
foreach(program IN ITEMS ninefold ninefold-cli)
    ninefold_install(completion/${program}.bash "${data}/bash-completion/completions"
        RENAME ${program})
endforeach()

ninefold_install_compressed("${here}/changelog" "${data}/doc/ninefold")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/LICENSE")
file(READ "${PROJECT_SOURCE_DIR}/LICENSE" license)
# Debian's copyright format indents a license, and writes its empty lines as dots.
string(REGEX MATCH "Permission.*[^\n]" license "${license}")
string(REPLACE "\n\n" "\n.\n" license "${license}")
string(REPLACE "\n" "\n " license " ${license}")
configure_file(copyright.in copyright @ONLY)
ninefold_install("${CMAKE_CURRENT_BINARY_DIR}/copyright" "${data}/doc/ninefold")

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME ninefold)
# Debian insists on an address. The project has none, so it uses a reserved name.
set(CPACK_PACKAGE_CONTACT "The Ninefold authors <authors@ninefold.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "calm Sudoku game that teaches and prints")
set(CPACK_PACKAGE_DESCRIPTION_FILE "${here}/description")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR}" Ninefold programs /)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# The section "games" would put the programs in /usr/games, which scripts often lack in their PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION education)

# Shared libraries are found by dpkg-shlibdeps; Qt's plugins, its translations and fonts are not.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6sql6-sqlite, fonts-inter")
string(JOIN ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS
    qt6-image-formats-plugins
    qt6-wayland qt6-gtk-platformtheme qt6-translations-l10n "fonts-wqy-microhei | fonts-noto-cjk"
    fonts-dejavu-core fonts-noto-color-emoji
    hicolor-icon-theme shared-mime-info desktop-file-utils)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cups, bash-completion")
include(CPack)
