add_library(ninefold_logic_checks STATIC proof_checker.cpp records.cpp)
ninefold_set_conventions(ninefold_logic_checks)
target_compile_options(ninefold_logic_checks PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(ninefold_logic_checks PUBLIC ninefold_logic Qt6::Core)

ninefold_add_test(techniques LINKS ninefold_logic_checks ninefold_generator LABELS quick)
ninefold_add_test(collections LINKS ninefold_logic_checks ninefold_generator)

ninefold_add_benchmark(logic SOURCES logic_bench.cpp LINKS ninefold_logic)
