#pragma once

#include "cli/program.h"

#include <QJsonObject>
#include <QProcess>
#include <QTcpSocket>

namespace ninefold::test {

/// The real `ninefold-cli serve`, on a free loopback port.
class Server {
public:
    explicit Server(const QStringList& options = {});
    ~Server();

    /// 0 if it did not announce itself as it should.
    [[nodiscard]] quint16 port() const { return m_port; }
    /// Sends SIGTERM, and waits.
    Run stop();

private:
    QProcess m_process;
    quint16 m_port = 0;
};

struct Answer {
    /// 0 if none came.
    int status = 0;
    QByteArray head;
    QByteArray body;

    [[nodiscard]] QJsonObject json() const;
    [[nodiscard]] QByteArray header(const QByteArray& name) const;
};

/// Speaks HTTP byte by byte, so that it can also speak it badly.
class Client {
public:
    explicit Client(const Server& server);

    void send(const QByteArray& bytes);
    /// Closes the sending half of the connection, as `nc -N` does.
    void finishSending();
    [[nodiscard]] Answer receive();
    [[nodiscard]] Answer ask(const QByteArray& bytes);
    [[nodiscard]] bool hasAnswer();
    /// Waits for the server to close the connection.
    [[nodiscard]] bool isDropped();

private:
    QTcpSocket m_socket;
};

/// `headers` are whole lines.
[[nodiscard]] QByteArray post(const QByteArray& path, const QByteArray& body,
                              const QByteArray& headers = "Content-Type: application/json\r\n");
[[nodiscard]] QByteArray postJson(const QByteArray& path, const QJsonObject& fields);
/// Values that are not text are written as in JSON.
[[nodiscard]] QByteArray postForm(const QByteArray& path, const QJsonObject& fields);

} // namespace ninefold::test
