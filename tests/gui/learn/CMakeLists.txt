ninefold_add_test(dialog LINKS ninefold_gui)
