ninefold_add_test_library(ninefold_logic_checks
    SOURCES clue_proofs.cpp proof_checker.cpp records.cpp variant_proofs.cpp
    LINKS ninefold_logic ninefold_plain_checker)

ninefold_add_test(techniques LINKS ninefold_logic_checks ninefold_generator LABELS quick)
ninefold_add_test(collections LINKS ninefold_logic_checks ninefold_generator)
ninefold_add_test(variants LINKS ninefold_logic_checks ninefold_generator ninefold_formats)
ninefold_add_test(clues LINKS ninefold_logic_checks ninefold_formats)
ninefold_add_test(ways LINKS ninefold_logic_checks ninefold_generator ninefold_formats)

ninefold_add_benchmark(logic SOURCES logic_bench.cpp LINKS ninefold_logic)
ninefold_add_benchmark(ways SOURCES ways_bench.cpp LINKS ninefold_generator)
add_subdirectory(rating)
