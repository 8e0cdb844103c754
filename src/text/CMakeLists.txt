ninefold_add_layer(text
    USES game formats
    LINKS Qt6::Core
    SOURCES
        language.cpp names.cpp notation.cpp tutorial_words.cpp
        reading/reading.cpp
        teaching/account_cages.cpp teaching/account_chains.cpp teaching/account_coloring.cpp
        teaching/account_forcing.cpp teaching/account_leftovers.cpp teaching/account_patterns.cpp
        teaching/account_sets.cpp teaching/account_singles.cpp teaching/account_uniqueness.cpp
        teaching/chapters.cpp teaching/lesson_summaries.cpp
        teaching/explain.cpp teaching/frame.cpp teaching/hint_report.cpp teaching/lessons.cpp
        teaching/lessons_chains.cpp teaching/lessons_patterns.cpp teaching/lessons_variants.cpp
        teaching/mistakes.cpp teaching/practice_words.cpp teaching/technique_names.cpp
        teaching/words.cpp)
