#pragma once

#include <QHash>
#include <QTcpServer>

namespace ks::test {

/// Serves on loopback from the event loop of its thread. It also answers as a proxy, for any host,
/// and never passes a request on.
class WebServer {
public:
    struct Answer {
        QByteArray body;
        int status = 200;
        QByteArray headers;   ///< Each ends with CRLF.
        qsizetype sends = -1; ///< If not all of the body, which it announces whole.
        bool stalls = false;  ///< Keeps the connection open after that.
    };

    WebServer();

    QString url(const QString &path) const;
    /// A `latest.json` that describes the catalog, and the catalog at `/c.zst`.
    void offerCatalog(const QByteArray &catalog);

    QHash<QString, Answer> answers; ///< By path. Any other is not found.
    QStringList requests;

private:
    QTcpServer m_server;
};

} // namespace ks::test
