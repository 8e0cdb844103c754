#pragma once

#include "core/result.h"
#include "service/http_server.h"

#include <QJsonObject>

// Reading the body of a request, and writing that of a response.

namespace ninefold::service {

/// The fields of a JSON or form-encoded body, or the response that refuses it. A field that is
/// null or empty counts as missing, and is left out.
[[nodiscard]] Result<QJsonObject, Response> fieldsOf(const Request& request);

[[nodiscard]] Response jsonResponse(std::string json, Status status = Status::Ok);
[[nodiscard]] Response jsonResponse(const QJsonObject& answer, Status status = Status::Ok);
/// `{"error": text}`
[[nodiscard]] Response errorResponse(Status status, const QString& text);

} // namespace ninefold::service
