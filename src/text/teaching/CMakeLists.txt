target_sources(ninefold_text PRIVATE
    account_chains.cpp
    account_coloring.cpp
    account_forcing.cpp
    account_patterns.cpp
    account_sets.cpp
    account_singles.cpp
    account_uniqueness.cpp
    explain.cpp
    frame.cpp
    lessons.cpp
    lessons_chains.cpp
    lessons_patterns.cpp
    mistakes.cpp
    technique_names.cpp
    words.cpp)
