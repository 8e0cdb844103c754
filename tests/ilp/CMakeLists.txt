ninefold_add_test(engine LINKS ninefold_ilp ninefold_generator LABELS quick)
