add_library(paper_probe STATIC pdf_probe.cpp)
ninefold_set_conventions(paper_probe)
target_link_libraries(paper_probe PUBLIC ninefold_test_support Qt6::Gui)

ninefold_add_test(booklet LINKS ninefold_render LABELS quick)
ninefold_add_test(pdf UNIX_ONLY LINKS ninefold_render paper_probe)
