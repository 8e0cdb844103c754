#include "service/http_server.h"

#include <boost/asio/dispatch.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include <csignal>
#include <sstream>
#include <string_view>

namespace ninefold::service {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using namespace std::chrono_literals;
using asio::ip::tcp;
using beast::error_code;
using Executor = asio::io_context::executor_type;
using Socket = asio::basic_stream_socket<tcp, Executor>;

/// What all connections share.
struct Shared {
    Handler handler;
    std::chrono::milliseconds idleLimit;
    std::chrono::milliseconds timeLimit;
    std::stop_source closing;

    [[nodiscard]] bool isClosing() const { return closing.stop_requested(); }
};

/// Nothing where the client has gone or stalled, as there is then nobody to tell.
std::optional<Status> faultOf(error_code error, bool headerIsDone)
{
    if (error == http::error::body_limit)
        return Status::BodyTooLarge;
    if (error == http::error::header_limit || error == http::error::buffer_overflow)
        return headerIsDone ? Status::BodyTooLarge : Status::HeadersTooLarge;
    if (error != http::error::end_of_stream
        && error.category() == make_error_code(http::error::bad_method).category())
        return Status::BadRequest;
    return std::nullopt;
}

/// Lives for as long as an operation or a `Reply` refers to it.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Socket socket, const Shared& shared)
        : m_stream(std::move(socket)), m_shared(shared), m_deadline(m_stream.get_executor()),
          m_onClosing(shared.closing.get_token(), [this] { m_work.request_stop(); })
    {
    }

    void awaitRequest()
    {
        m_parser.emplace();
        m_parser->header_limit(HttpServer::maxHeaderBytes);
        m_parser->body_limit(HttpServer::maxBodyBytes);
        m_parser->eager(true);
        m_parsedBytes = 0;
        m_hasSentContinue = false;
        m_stream.expires_after(m_shared.idleLimit);
        read();
    }

private:
    static constexpr std::size_t maxDrainedBytes = std::size_t{64} * 1024 * 1024;
    static constexpr auto maxDrainTime = 2s;

    /// Gives every operation one handler type, so that Beast's templates are compiled once.
    struct Continuation {
        std::shared_ptr<Connection> connection;
        void (Connection::*next)(error_code, std::size_t);

        void operator()(error_code error, std::size_t bytes) const
        {
            (*connection.*next)(error, bytes);
        }
    };
    Continuation then(void (Connection::*next)(error_code, std::size_t))
    {
        return {shared_from_this(), next};
    }

    void read() { http::async_read_some(m_stream, m_buffer, *m_parser, then(&Connection::onRead)); }

    void onRead(error_code error, std::size_t bytes)
    {
        // The parser applies its limit to each piece, which headers sent line by line would pass.
        m_parsedBytes += bytes;
        if (!m_parser->is_header_done() && m_parsedBytes > HttpServer::maxHeaderBytes)
            error = http::error::header_limit;

        if (error) {
            if (const auto fault = faultOf(error, m_parser->is_header_done()))
                handle(fault);
        } else if (m_parser->is_done()) {
            handle(std::nullopt);
        } else if (expectsContinue()) {
            constexpr std::string_view continueLine = "HTTP/1.1 100 Continue\r\n\r\n";
            m_hasSentContinue = true;
            asio::async_write(m_stream, asio::buffer(continueLine), then(&Connection::onRead));
        } else {
            read();
        }
    }

    [[nodiscard]] bool expectsContinue() const
    {
        return !m_hasSentContinue && m_parser->is_header_done()
               && beast::iequals(m_parser->get()[http::field::expect], "100-continue");
    }

    void handle(std::optional<Status> fault)
    {
        auto& message = m_parser->get();
        m_keepsAlive = !fault && message.keep_alive();
        m_work = {};
        m_isWorking = true;
        m_bytesSentEarly = 0;
        const Request request{.method = std::string(message.method_string()),
                              .target = std::string(message.target()),
                              .contentType = std::string(message[http::field::content_type]),
                              .origin = std::string(message[http::field::origin]),
                              .requestedHeaders =
                                  std::string(message[http::field::access_control_request_headers]),
                              .body = std::move(message.body()),
                              .fault = fault,
                              .stop = m_work.get_token()};
        m_shared.handler(request, [self = shared_from_this()](Response response) {
            asio::dispatch(
                self->m_stream.get_executor(),
                [self, ready = std::move(response)]() mutable { self->send(std::move(ready)); });
        });
        if (m_isWorking) {
            m_deadline.expires_after(m_shared.timeLimit);
            m_deadline.async_wait(workStopper());
            watchClient();
        }
    }

    /// A handler that stops the present request, unless its wait was cancelled.
    [[nodiscard]] std::function<void(error_code)> workStopper() const
    {
        return [work = m_work](error_code error) mutable {
            if (!error)
                work.request_stop();
        };
    }

    /// Reads ahead, since the end of the client's input may lie behind further requests.
    void watchClient()
    {
        Socket& socket = m_stream.socket();
        error_code error;
        socket.non_blocking(true, error);
        while (!error && m_buffer.size() < m_buffer.max_size()) {
            m_buffer.commit(
                socket.read_some(m_buffer.prepare(m_buffer.max_size() - m_buffer.size()), error));
        }
        if (error == asio::error::would_block) {
            socket.async_wait(Socket::wait_read, [self = shared_from_this()](error_code cancelled) {
                if (!cancelled && self->m_isWorking)
                    self->watchClient();
            });
        } else if (error == asio::error::eof) {
            // A client that has only finished sending still wants its answer. One that has gone
            // resets the connection on getting the letter with which every answer starts.
            if (m_bytesSentEarly == 0)
                m_bytesSentEarly = socket.write_some(asio::buffer("H", 1), error);
            socket.async_wait(Socket::wait_error, workStopper());
        } else if (error) {
            m_work.request_stop();
        }
    }

    void send(Response response)
    {
        error_code ignored;
        m_isWorking = false;
        m_deadline.cancel();
        m_stream.socket().cancel(ignored);

        http::response<http::string_body> message;
        message.version(m_parser->get().version() == 10 ? 10 : 11);
        message.result(static_cast<unsigned>(response.status));
        for (const auto& [name, value] : response.headers)
            message.set(name, value);
        message.keep_alive(m_keepsAlive && !m_shared.isClosing());
        if (response.status != Status::NoContent)
            message.content_length(response.body.size());
        if (m_parser->get().method() != http::verb::head)
            message.body() = std::move(response.body);
        m_answer = (std::ostringstream() << message).str();

        m_stream.expires_after(m_shared.idleLimit);
        asio::async_write(m_stream,
                          asio::buffer(std::string_view(m_answer).substr(m_bytesSentEarly)),
                          then(&Connection::onSent));
    }

    void onSent(error_code error, std::size_t /*bytes*/)
    {
        if (error || m_shared.isClosing())
            return;
        if (m_keepsAlive) {
            awaitRequest();
            return;
        }
        m_stream.socket().shutdown(tcp::socket::shutdown_send, error);
        m_stream.expires_after(maxDrainTime);
        m_buffer.clear();
        drain(error, 0);
    }

    /// Closing with unread input resets the connection, and the client may then lose the answer.
    void drain(error_code error, std::size_t bytes)
    {
        m_drainedBytes += bytes;
        if (!error && m_drainedBytes < maxDrainedBytes)
            m_stream.async_read_some(m_buffer.prepare(HttpServer::maxHeaderBytes),
                                     then(&Connection::drain));
    }

    beast::basic_stream<tcp, Executor> m_stream;
    const Shared& m_shared;
    /// Bounded, since the parser's own limits do not cover chunk extensions and trailers.
    beast::flat_buffer m_buffer{2 * HttpServer::maxHeaderBytes};
    std::optional<http::request_parser<http::string_body>> m_parser;
    std::string m_answer;
    asio::steady_timer m_deadline;
    std::stop_source m_work;
    std::stop_callback<std::function<void()>> m_onClosing;
    std::size_t m_bytesSentEarly = 0;
    std::size_t m_parsedBytes = 0;
    std::size_t m_drainedBytes = 0;
    bool m_hasSentContinue = false;
    bool m_keepsAlive = false;
    bool m_isWorking = false;
};

} // namespace

class HttpServer::Listener {
public:
    explicit Listener(Shared shared) : m_shared(std::move(shared)) {}

    error_code listen(const std::string& address, std::uint16_t port)
    {
        error_code error;
        const tcp::endpoint endpoint(asio::ip::make_address(address, error), port);
        if (!error)
            m_acceptor.open(endpoint.protocol(), error);
        if (!error)
            m_acceptor.set_option(tcp::acceptor::reuse_address(true), error);
        if (!error)
            m_acceptor.bind(endpoint, error);
        if (!error)
            m_acceptor.listen(tcp::acceptor::max_listen_connections, error);
        return error;
    }

    [[nodiscard]] tcp::endpoint endpoint() const { return m_acceptor.local_endpoint(); }

    void runUntilSignal()
    {
        m_signals.async_wait([this](error_code, int) { m_context.stop(); });
        accept();
        m_context.run();
        m_shared.closing.request_stop();
        m_acceptor.close();
    }

    void flush()
    {
        m_context.restart();
        m_context.poll();
    }

private:
    void accept()
    {
        m_acceptor.async_accept([this](error_code error, Socket socket) {
            if (m_shared.isClosing())
                return;
            if (error) {
                // Out of descriptors, most likely: retrying at once would spin.
                m_pause.expires_after(50ms);
                m_pause.async_wait([this](error_code) { accept(); });
                return;
            }
            socket.set_option(tcp::no_delay(true), error);
            std::make_shared<Connection>(std::move(socket), m_shared)->awaitRequest();
            accept();
        });
    }

    Shared m_shared;
    asio::io_context m_context{1};
    asio::basic_socket_acceptor<tcp, Executor> m_acceptor{m_context};
    asio::signal_set m_signals{m_context, SIGINT, SIGTERM};
    asio::steady_timer m_pause{m_context};
};

HttpServer::HttpServer(Handler handler, std::chrono::milliseconds idleLimit,
                       std::chrono::milliseconds timeLimit)
    : m_listener(std::make_unique<Listener>(Shared{std::move(handler), idleLimit, timeLimit}))
{
}

HttpServer::~HttpServer() = default;

std::error_code HttpServer::listen(const std::string& address, std::uint16_t port)
{
    return m_listener->listen(address, port);
}

std::string HttpServer::url() const
{
    const tcp::endpoint endpoint = m_listener->endpoint();
    const std::string address = endpoint.address().to_string();
    return "http://" + (endpoint.address().is_v6() ? '[' + address + ']' : address) + ':'
           + std::to_string(endpoint.port());
}

void HttpServer::runUntilSignal()
{
    m_listener->runUntilSignal();
}

void HttpServer::flush()
{
    m_listener->flush();
}

} // namespace ninefold::service
