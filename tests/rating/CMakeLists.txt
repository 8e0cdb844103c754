ninefold_add_benchmark(rating SOURCES rating_bench.cpp LINKS ninefold_logic)
