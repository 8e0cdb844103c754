target_sources(ninefold_logic PRIVATE
    aligned_exclusion.cpp
    chains.cpp
    consequences.cpp
    deadly_patterns.cpp
    forcing_chains.cpp
    rating.cpp)
