add_test(NAME windows.installed COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/installed_test.py"
    "${PROJECT_BINARY_DIR}/ninefold-setup.exe"
    "${PROJECT_SOURCE_DIR}/build/bin/ninefold-cli")
