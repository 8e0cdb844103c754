ninefold_add_test(rating LINKS ninefold_logic LABELS quick)
ninefold_add_benchmark(rating SOURCES rating_bench.cpp LINKS ninefold_logic)
