find_package(Boost 1.81 CONFIG REQUIRED)

ninefold_add_layer(service USES api text LINKS Threads::Threads SOURCES
    bodies.cpp
    hint_report.cpp
    http_server.cpp
    notation.cpp
    routes.cpp
    service.cpp
    watchdog.cpp
    work_queue.cpp)
target_link_libraries(ninefold_service PRIVATE Boost::headers)
