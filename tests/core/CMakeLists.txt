ninefold_add_test(core LINKS ninefold_core LABELS quick)
ninefold_add_test(clues LINKS ninefold_plain_checker LABELS quick)
ninefold_add_test(layout LINKS ninefold_core LABELS quick)
