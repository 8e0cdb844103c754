if(NINEFOLD_ILP)
    set(optional_layers ilp)
endif()

ninefold_add_layer(cli USES service ${optional_layers} SOURCES
    arguments.cpp
    common_options.cpp
    messages.cpp
    output.cpp
    own_input.cpp
    pipeline.cpp
    progress.cpp
    puzzle_run.cpp
    watchdog.cpp
    commands/check.cpp
    commands/convert.cpp
    commands/generate.cpp
    commands/grids.cpp
    commands/hint.cpp
    commands/serve.cpp
    commands/solve.cpp)
target_compile_definitions(ninefold_cli PUBLIC $<$<BOOL:${NINEFOLD_ILP}>:NINEFOLD_HAS_ILP>)

add_executable(ninefold-cli main.cpp)
ninefold_set_conventions(ninefold-cli)
target_compile_definitions(ninefold-cli PRIVATE NINEFOLD_VERSION="${PROJECT_VERSION}")
target_link_libraries(ninefold-cli PRIVATE ninefold_cli)
install(TARGETS ninefold-cli COMPONENT programs)
