ninefold_add_test(hint LINKS ninefold_game LABELS quick)
ninefold_add_test(wording SOURCES fact_checker.cpp LINKS ninefold_text ninefold_generator)
ninefold_add_test(learn LINKS ninefold_gui)
