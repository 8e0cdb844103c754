ninefold_add_test(core LINKS ninefold_core LABELS quick)
ninefold_add_test(layout LINKS ninefold_core LABELS quick)
