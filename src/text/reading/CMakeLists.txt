target_sources(ninefold_text PRIVATE reading.cpp)
