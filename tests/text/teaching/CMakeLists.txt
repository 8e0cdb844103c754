ninefold_add_test(lessons LINKS ninefold_text ninefold_generator)
ninefold_add_test(wording
    SOURCES
        clue_checker.cpp clue_statement.cpp clue_sum_checker.cpp fact_checker.cpp random_puzzles.cpp
        sum_checker.cpp way_checker.cpp
    LINKS ninefold_text ninefold_generator ninefold_formats)
ninefold_add_test(clues LINKS ninefold_text ninefold_formats)
