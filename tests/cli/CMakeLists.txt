add_library(ninefold_cli_test_support STATIC program.cpp)
ninefold_set_conventions(ninefold_cli_test_support)
target_link_libraries(ninefold_cli_test_support PUBLIC ninefold_test_support)

ninefold_add_test(commands LINKS ninefold_cli_test_support NEEDS ninefold-cli)
target_compile_definitions(cli_commands_test PRIVATE HAS_ILP=$<BOOL:${NINEFOLD_ILP}>)
ninefold_add_test(hints LINKS ninefold_cli_test_support NEEDS ninefold-cli)
ninefold_add_test(streams LINKS ninefold_cli_test_support NEEDS ninefold-cli LABELS threaded)
