#include "service/service.h"

#include "service/bodies.h"
#include "service/routes.h"

#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>

#include <algorithm>

namespace ninefold::service {
namespace {

std::string_view pathOf(std::string_view target)
{
    const std::string_view path = target.substr(0, target.find('?'));
    return path.ends_with('/') ? path.substr(0, path.size() - 1) : path;
}

Response refusalOf(Status fault)
{
    constexpr std::size_t kibibyte = 1024;
    if (fault == Status::BodyTooLarge)
        return errorResponse(
            fault, QString("The body is over %1 KiB.").arg(HttpServer::maxBodyBytes / kibibyte));
    if (fault == Status::HeadersTooLarge)
        return errorResponse(
            fault,
            QString("The headers are over %1 KiB.").arg(HttpServer::maxHeaderBytes / kibibyte));
    return errorResponse(fault, "The request is not valid HTTP.");
}

Response preflightAnswer(const Request& request)
{
    const std::string& asked = request.requestedHeaders;
    return {.status = Status::NoContent,
            .headers = {{"Access-Control-Allow-Methods", "POST"},
                        {"Access-Control-Allow-Headers", asked.empty() ? "Content-Type" : asked},
                        {"Access-Control-Max-Age", "600"}}};
}

Response wrongMethod()
{
    Response response = errorResponse(Status::MethodNotAllowed, "This route takes POST.");
    response.headers.emplace_back("Allow", "POST");
    return response;
}

Response tooBusy()
{
    Response response = errorResponse(Status::Unavailable, "Too many slow requests are waiting.");
    response.headers.emplace_back("Retry-After", "1");
    return response;
}

/// A fault in one request, even a lack of memory, must not end the process and all the others.
Response answerOf(const Route& route, const QJsonObject& fields, const std::stop_token& stop)
{
    try {
        return route.answer(fields, stop);
    } catch (const std::exception& error) {
        return errorResponse(Status::InternalError,
                             QString("Cannot answer: %1.").arg(error.what()));
    }
}

} // namespace

Service::Service(Settings settings)
    : m_settings(std::move(settings)),
      m_server(
          [this](const Request& request, Reply reply) {
              handle(request, withCorsHeaders(request.origin, std::move(reply)));
          },
          m_settings.idleLimit, m_settings.timeLimit),
      m_workers(std::make_unique<boost::asio::thread_pool>(m_settings.threads))
{
}

Service::~Service() = default;

void Service::run()
{
    m_server.runUntilSignal();
    m_workers->join();
    m_server.flush();
}

void Service::handle(const Request& request, const Reply& reply)
{
    if (request.fault)
        return reply(refusalOf(*request.fault));
    const Route* const route = routeFor(pathOf(request.target));
    if (!route)
        return reply(errorResponse(Status::NotFound, "There is no such route."));
    if (request.method == "OPTIONS" && allows(request.origin))
        return reply(preflightAnswer(request));
    if (request.method != "POST")
        return reply(wrongMethod());

    const auto fields = fieldsOf(request);
    if (!fields)
        return reply(fields.error());
    if (!route->isSlow)
        return reply(answerOf(*route, *fields, {}));
    if (m_slowRequests >= m_settings.threads + m_settings.queueLength)
        return reply(tooBusy());
    ++m_slowRequests;
    boost::asio::post(*m_workers, [this, route, fields, reply, stop = request.stop] {
        Response response = answerOf(*route, *fields, stop);
        // Before the reply, so that the client's next request finds room.
        --m_slowRequests;
        reply(std::move(response));
    });
}

bool Service::allows(const std::string& origin) const
{
    return !origin.empty()
           && std::ranges::any_of(m_settings.allowedOrigins, [&](const std::string& allowed) {
                  return allowed == "*" || allowed == origin;
              });
}

Reply Service::withCorsHeaders(const std::string& origin, Reply reply) const
{
    if (!allows(origin))
        return reply;
    return [origin, send = std::move(reply)](Response response) {
        response.headers.emplace_back("Access-Control-Allow-Origin", origin);
        response.headers.emplace_back("Vary", "Origin");
        send(std::move(response));
    };
}

} // namespace ninefold::service
