ninefold_add_layer(vision SOURCES handwriting.cpp lettering.cpp repair.cpp roles.cpp scan.cpp USES solver)
add_subdirectory(sight)
