#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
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
    Unavailable = 503,
};

struct Request {
    std::string method;
    /// The path, with any query.
    std::string target;
    std::string contentType;
    std::string origin;
    /// The headers that a CORS preflight asks leave to send.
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

} // namespace ninefold::service
