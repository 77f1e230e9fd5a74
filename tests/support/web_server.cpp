#include "tests/support/web_server.h"

#include <QCryptographicHash>
#include <QTcpSocket>
#include <QUrl>

namespace ks::test {

WebServer::WebServer()
{
    if (!m_server.listen(QHostAddress::LocalHost))
        qFatal("Cannot listen on loopback");
    QObject::connect(&m_server, &QTcpServer::newConnection, [this] {
        QTcpSocket *socket = m_server.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] {
            if (!socket->peek(1 << 16).contains("\r\n\r\n"))
                return;
            requests << socket->readAll().split(' ').value(1);
            const Answer answer = answers.value(QUrl(requests.last()).path(), {"gone", 404});
            socket->write(
                "HTTP/1.1 " + QByteArray::number(answer.status) + " Words\r\n" + answer.headers +
                "Connection: close\r\nContent-Length: " + QByteArray::number(answer.body.size()) +
                "\r\n\r\n" + (answer.sends < 0 ? answer.body : answer.body.left(answer.sends)));
            if (!answer.stalls)
                socket->disconnectFromHost();
        });
    });
}

QString WebServer::url(const QString &path) const
{
    return QString("http://127.0.0.1:%1").arg(m_server.serverPort()) + path;
}

void WebServer::offerCatalog(const QByteArray &catalog)
{
    answers["/c.zst"] = {catalog};
    answers["/latest.json"] = {
        R"({"url": "c.zst", "sizeBytes": )" + QByteArray::number(catalog.size()) +
        R"(, "sha256": ")" + QCryptographicHash::hash(catalog, QCryptographicHash::Sha256).toHex() +
        "\"}"};
}

} // namespace ks::test
