ninefold_add_test_library(paper_probe SOURCES pdf_probe.cpp)

ninefold_add_test(booklet LINKS ninefold_render LABELS quick)
ninefold_add_test(pictures UNIX_ONLY LINKS ninefold_render paper_probe)
ninefold_add_test(small_print UNIX_ONLY LINKS ninefold_render paper_probe)
ninefold_add_test(pdf UNIX_ONLY LINKS ninefold_render paper_probe)
