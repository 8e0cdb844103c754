ninefold_add_layer(service USES text LINKS Threads::Threads SOURCES
    notation.cpp
    watchdog.cpp
    work_queue.cpp)
