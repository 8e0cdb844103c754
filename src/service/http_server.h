#pragma once

#include "service/http.h"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <system_error>

namespace ninefold::service {

/// HTTP/1.1 on one thread. It knows nothing of Sudoku or JSON, and hides Boost from other files.
class HttpServer {
public:
    static constexpr std::size_t maxBodyBytes = std::size_t{64} * 1024;
    static constexpr std::size_t maxHeaderBytes = std::size_t{8} * 1024;

    /// A client has `patience` to send each request, and again to take its answer. The handler has
    /// `timeLimit` before the request is stopped.
    HttpServer(Handler handler, std::chrono::milliseconds patience,
               std::chrono::milliseconds timeLimit);
    ~HttpServer();

    /// `address` is IPv4 or IPv6, in numbers. Port 0 picks a free one.
    [[nodiscard]] std::error_code listen(const std::string& address, std::uint16_t port);
    /// "http://127.0.0.1:3000"
    [[nodiscard]] std::string url() const;

    /// Stops every request and returns on SIGINT or SIGTERM, which are caught from construction on.
    void runUntilSignal();
    /// Sends the replies that are ready, and reads no new request.
    void flush();

private:
    class Listener;
    std::unique_ptr<Listener> m_listener;
};

} // namespace ninefold::service
