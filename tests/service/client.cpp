#include "service/client.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkProxy>

#include <sys/socket.h>

namespace ninefold::test {

Server::Server(const QStringList& options)
{
    const QByteArray announcement = "listening on http://127.0.0.1:";
    m_process.start(cliPath(), QStringList{"serve", "--port", "0"} + options);
    m_process.waitForReadyRead();
    if (const QByteArray line = m_process.readLine(); line.startsWith(announcement))
        m_port = line.mid(announcement.size()).trimmed().toUShort();
}

Server::~Server()
{
    stop();
}

Run Server::stop()
{
    m_process.terminate();
    return finish(m_process);
}

QJsonObject Answer::json() const
{
    return QJsonDocument::fromJson(body).object();
}

QByteArray Answer::header(const QByteArray& name) const
{
    for (const QByteArray& line : head.split('\n')) {
        if (line.startsWith(name + ':'))
            return line.mid(name.size() + 1).trimmed();
    }
    return {};
}

Client::Client(const Server& server)
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.connectToHost(QHostAddress::LocalHost, server.port());
    m_socket.waitForConnected();
}

void Client::send(const QByteArray& bytes)
{
    m_socket.write(bytes);
    while (m_socket.bytesToWrite() > 0 && m_socket.waitForBytesWritten()) {
    }
}

void Client::finishSending()
{
    ::shutdown(static_cast<int>(m_socket.socketDescriptor()), SHUT_WR);
}

Answer Client::receive()
{
    Answer answer;
    while (!answer.head.endsWith("\r\n\r\n")) {
        if (m_socket.canReadLine())
            answer.head += m_socket.readLine();
        else if (!m_socket.waitForReadyRead())
            return {};
    }
    const qint64 length = answer.header("Content-Length").toLongLong();
    while (m_socket.bytesAvailable() < length && m_socket.waitForReadyRead()) {
    }
    answer.body = m_socket.read(length);
    answer.status = answer.head.split(' ').value(1).toInt();
    return answer;
}

Answer Client::ask(const QByteArray& bytes)
{
    send(bytes);
    return receive();
}

bool Client::hasAnswer()
{
    return m_socket.bytesAvailable() > 0 || m_socket.waitForReadyRead(0);
}

bool Client::isDropped()
{
    return m_socket.state() == QAbstractSocket::UnconnectedState || m_socket.waitForDisconnected();
}

QByteArray post(const QByteArray& path, const QByteArray& body, const QByteArray& headers)
{
    return "POST " + path + " HTTP/1.1\r\nHost: localhost\r\n" + headers
           + "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

QByteArray postJson(const QByteArray& path, const QJsonObject& fields)
{
    return post(path, QJsonDocument(fields).toJson());
}

QByteArray postForm(const QByteArray& path, const QJsonObject& fields)
{
    QByteArrayList pairs;
    for (const QString& name : fields.keys()) {
        const QJsonValue value = fields[name];
        const QByteArray json = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
        const QByteArray text =
            value.isString() ? value.toString().toUtf8() : json.mid(1).chopped(1);
        pairs.append(name.toUtf8() + '=' + text.toPercentEncoding(" ").replace(' ', '+'));
    }
    return post(path, pairs.join('&'), "Content-Type: application/x-www-form-urlencoded\r\n");
}

} // namespace ninefold::test
