ninefold_add_test(board LINKS ninefold_render)
