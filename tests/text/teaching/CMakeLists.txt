ninefold_add_test(wording SOURCES fact_checker.cpp sum_checker.cpp LINKS ninefold_text ninefold_generator)
