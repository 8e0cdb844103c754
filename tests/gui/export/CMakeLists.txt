ninefold_add_test(export LINKS ninefold_gui)
