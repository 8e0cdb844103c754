ninefold_add_test(store LINKS ninefold_storage LABELS quick)
ninefold_add_test(daily UNIX_ONLY LINKS ninefold_storage LABELS quick)
ninefold_add_test(fault UNIX_ONLY LINKS ninefold_storage LABELS quick)
ninefold_add_test(upkeep UNIX_ONLY LINKS ninefold_storage LABELS quick threaded)
