target_sources(ninefold_text PRIVATE
    frame.cpp
    lessons.cpp
    lessons_chains.cpp
    lessons_patterns.cpp
    technique_names.cpp)
