ninefold_add_layer(logic USES core SOURCES
    candidate_board.cpp
    catalog.cpp
    grading.cpp
    steps.cpp
    finders/als.cpp
    finders/als_index.cpp
    finders/chains.cpp
    finders/coloring.cpp
    finders/contradictions.cpp
    finders/fish.cpp
    finders/forcing_chains.cpp
    finders/intersections.cpp
    finders/link_graph.cpp
    finders/propagator.cpp
    finders/refutation.cpp
    finders/requirements.cpp
    finders/search.cpp
    finders/singles.cpp
    finders/subsets.cpp
    finders/sue_de_coq.cpp
    finders/turbots.cpp
    finders/uniqueness.cpp
    finders/wings.cpp)

add_subdirectory(rating)
