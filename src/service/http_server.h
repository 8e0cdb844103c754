#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace ninefold::service {

enum class Status : std::uint16_t {
    Ok = 200,
    NoContent = 204,
    BadRequest = 400,
    NotFound = 404,
    MethodNotAllowed = 405,
    BodyTooLarge = 413,
    UnsupportedMediaType = 415,
    HeadersTooLarge = 431,
    InternalError = 500,
    Unavailable = 503,
};

struct Request {
    std::string method;
    /// The path, with any query.
    std::string target;
    std::string contentType;
    std::string origin;
    /// The headers that a CORS preflight asks permission to send.
    std::string requestedHeaders;
    std::string body;
    /// Why the request could not be read to its end. The other fields may then be empty.
    std::optional<Status> fault;
    /// Stopped when the client leaves, its time is up, or the server closes.
    std::stop_token stop;
};

struct Response {
    Status status = Status::Ok;
    std::vector<std::pair<std::string, std::string>> headers;
    std::string body;
};

/// To be called once for each request, from any thread.
using Reply = std::function<void(Response)>;

/// Runs on the server's only thread, so it must hand slow work to another.
using Handler = std::function<void(const Request&, Reply)>;

/// HTTP/1.1 on one thread. It knows nothing of Sudoku or JSON, and hides Boost from other files.
class HttpServer {
public:
    static constexpr std::size_t maxBodyBytes = std::size_t{64} * 1024;
    static constexpr std::size_t maxHeaderBytes = std::size_t{8} * 1024;

    /// A client has `idleLimit` to send each request, and again to take its answer. The handler has
    /// `timeLimit` before the request is stopped.
    HttpServer(Handler handler, std::chrono::milliseconds idleLimit,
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
