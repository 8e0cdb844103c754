ninefold_add_test(critique LINKS ninefold_generator ninefold_plain_checker)
ninefold_add_test(finishing LINKS ninefold_generator ninefold_plain_checker)
ninefold_add_test(generator LINKS ninefold_generator)
ninefold_add_test(grids LINKS ninefold_generator Threads::Threads LABELS quick threaded)
ninefold_add_test(guise LINKS ninefold_formats ninefold_generator ninefold_plain_checker)
ninefold_add_test(pins LINKS ninefold_generator)
ninefold_add_test(practice LINKS ninefold_generator ninefold_game)
ninefold_add_test(setting LINKS ninefold_generator ninefold_logic_checks ninefold_plain_checker)
ninefold_add_test(variants LINKS ninefold_api ninefold_logic_checks $<TARGET_NAME_IF_EXISTS:ninefold_ilp>
    DEFINES HAS_ILP=$<BOOL:${NINEFOLD_ILP}>)

ninefold_add_benchmark(advice SOURCES advice_bench.cpp LINKS ninefold_formats ninefold_generator)

# Writes resources/practice/examples.txt.
add_executable(find-examples
    examples/appraisal.cpp examples/main.cpp examples/nesting.cpp)
ninefold_set_conventions(find-examples)
target_link_libraries(find-examples PRIVATE ninefold_formats ninefold_generator ninefold_test_support)
