ninefold_add_layer(logic
    USES core
    SOURCES
        candidate_board.cpp catalog.cpp effort.cpp grading.cpp open_cage.cpp steps.cpp targets.cpp trail.cpp
        way.cpp
        clues/fillings.cpp clues/rivals.cpp clues/sandwich.cpp clues/views.cpp
        finders/clue_fillings.cpp finders/clue_innies.cpp finders/clue_locks.cpp finders/clues.cpp
        finders/als.cpp finders/als_index.cpp finders/cages.cpp finders/chains.cpp
        finders/coloring.cpp finders/contradictions.cpp finders/fish.cpp finders/forcing_chains.cpp
        finders/forcing_proofs.cpp
        finders/innies.cpp finders/intersections.cpp finders/leftovers.cpp finders/link_graph.cpp finders/propagator.cpp
        finders/refutation.cpp finders/requirements.cpp finders/search.cpp finders/singles.cpp
        finders/subsets.cpp finders/sue_de_coq.cpp finders/turbots.cpp finders/uniqueness.cpp
        finders/wings.cpp
        rating/aligned_exclusion.cpp rating/chains.cpp rating/consequences.cpp
        rating/deadly_patterns.cpp rating/forcing_chains.cpp rating/rating.cpp)
