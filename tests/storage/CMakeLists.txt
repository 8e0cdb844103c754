ninefold_add_test(store LINKS ninefold_storage LABELS quick)
