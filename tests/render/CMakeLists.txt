ninefold_add_test(board LINKS ninefold_render ninefold_generator)
ninefold_add_test(theme LINKS ninefold_render)
add_subdirectory(hint)
add_subdirectory(paper)
