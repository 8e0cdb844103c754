ninefold_add_test(core LINKS ninefold_core LABELS quick)
