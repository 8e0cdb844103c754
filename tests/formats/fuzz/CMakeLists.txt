# Every build replays the samples through the target, so it cannot rot. See docs/formats.md.
ninefold_add_test(replay SOURCES reader_target.cpp LINKS ninefold_render ninefold_storage LABELS quick)

if(NINEFOLD_SANITIZE MATCHES "fuzzer-no-link")
    add_executable(fuzz-reader reader_target.cpp)
    target_link_libraries(fuzz-reader PRIVATE ninefold_render ninefold_storage)
    target_link_options(fuzz-reader PRIVATE -fsanitize=fuzzer)
endif()
