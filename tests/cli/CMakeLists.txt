ninefold_add_test_library(ninefold_cli_test_support SOURCES program.cpp)

ninefold_add_test(commands LINKS ninefold_cli_test_support NEEDS ninefold-cli
    DEFINES HAS_ILP=$<BOOL:${NINEFOLD_ILP}>)
ninefold_add_test(hints LINKS ninefold_cli_test_support NEEDS ninefold-cli)
ninefold_add_test(pipeline LINKS ninefold_cli LABELS threaded)
ninefold_add_test(streams LINKS ninefold_cli_test_support NEEDS ninefold-cli LABELS threaded
    DEFINES HAS_ILP=$<BOOL:${NINEFOLD_ILP}>)
ninefold_add_test(variants LINKS ninefold_cli_test_support NEEDS ninefold-cli
    DEFINES HAS_ILP=$<BOOL:${NINEFOLD_ILP}>)
