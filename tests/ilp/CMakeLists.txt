ninefold_add_test(engine LINKS ninefold_ilp ninefold_generator ninefold_formats ninefold_plain_checker
    LABELS quick)
