ninefold_add_layer(solver USES core SOURCES
    solver.cpp
    true_candidates.cpp
    general/backtracker.cpp
    general/blame_scores.cpp
    general/causes.cpp
    general/dead_end_analysis.cpp
    general/equation.cpp
    general/implied.cpp
    general/implied_by_clues.cpp
    general/learner.cpp
    general/links.cpp
    general/network.cpp
    general/nogoods.cpp
    general/propagator.cpp
    general/search.cpp
    general/short_sum.cpp
    general/tight_sums.cpp
    kernels/portable.cpp)

# In every build type: the kernels count on their loops being unrolled and their calls inlined.
set_property(SOURCE kernels/portable.cpp kernels/avx2.cpp PROPERTY COMPILE_OPTIONS -O3)
set_property(SOURCE kernels/portable.cpp kernels/avx2.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    target_sources(ninefold_solver PRIVATE kernels/avx2.cpp)
    target_compile_definitions(ninefold_solver PRIVATE NINEFOLD_HAS_AVX2_KERNEL)
    set_property(SOURCE kernels/avx2.cpp APPEND PROPERTY COMPILE_OPTIONS -mavx2 -mbmi -mbmi2 -mpopcnt)
endif()
