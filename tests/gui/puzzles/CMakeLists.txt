ninefold_add_test(collection LINKS ninefold_gui LABELS threaded)
ninefold_add_test(export LINKS ninefold_gui)
