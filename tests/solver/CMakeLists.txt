ninefold_add_test(solver LINKS ninefold_solver LABELS quick)
ninefold_add_test(agreement LINKS ninefold_solver LABELS quick)
ninefold_add_test(general LINKS ninefold_solver LABELS quick)
ninefold_add_test(clues LINKS ninefold_solver ninefold_formats ninefold_plain_checker LABELS quick)
ninefold_add_test(published LINKS ninefold_solver ninefold_formats)

get_target_property(solver_sources ninefold_solver SOURCES)
if(solver_sources MATCHES "avx2" AND UNIX AND NOT NINEFOLD_SANITIZE)
    add_test(NAME solver.isolation COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM}
        "-DOBJECT=$<FILTER:$<TARGET_OBJECTS:ninefold_solver>,INCLUDE,avx2[.]cpp>"
        -P "${CMAKE_CURRENT_SOURCE_DIR}/CheckIsolation.cmake")
endif()
