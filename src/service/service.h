#pragma once

#include "service/http_server.h"

#include <atomic>

namespace boost::asio {
class thread_pool;
}

namespace ninefold::service {

struct Settings {
    /// Pages from these origins may read the answers. `*` stands for any.
    std::vector<std::string> allowedOrigins;
    /// For slow requests: how many run at once, how many more may wait, and for how long in all.
    std::size_t threads = 1;
    std::size_t queueLength = 64;
    std::chrono::milliseconds timeLimit = std::chrono::seconds(10);
    /// How long a client may take to send a request, or to take its answer.
    std::chrono::milliseconds idleLimit = std::chrono::seconds(10);
};

/// The routes on a server: which one a request means, on which thread it runs, and who may call.
class Service {
public:
    explicit Service(Settings settings);
    ~Service();

    [[nodiscard]] HttpServer& server() { return m_server; }

    /// Serves until SIGINT or SIGTERM, and then answers unfinished work with 503.
    void run();

private:
    void handle(const Request& request, const Reply& reply);
    [[nodiscard]] bool allows(const std::string& origin) const;
    [[nodiscard]] Reply withCorsHeaders(const std::string& origin, Reply reply) const;

    Settings m_settings;
    /// Before the workers, whose jobs hold connections and must end first.
    HttpServer m_server;
    /// Those that run and those that wait.
    std::atomic<std::size_t> m_slowRequests = 0;
    std::unique_ptr<boost::asio::thread_pool> m_workers;
};

} // namespace ninefold::service
