ninefold_add_layer(solver SOURCES kernel.cpp solver.cpp USES core)
