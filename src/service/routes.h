#pragma once

#include "service/http_server.h"

#include <QJsonObject>

#include <stop_token>
#include <string_view>

namespace ninefold::service {

struct Route {
    std::string_view path;
    /// Answers 503 if it is stopped.
    Response (*answer)(const QJsonObject& fields, const std::stop_token& stop);
    /// Some of its requests take long, so all of them run on the workers.
    bool isSlow;
};

/// Null for an unknown path.
[[nodiscard]] const Route* routeFor(std::string_view path);

} // namespace ninefold::service
