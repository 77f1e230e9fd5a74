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
        qsizetype sends = -1; ///< The bytes to send, or -1 for all. The header announces all.
        bool stalls = false;  ///< The connection stays open after those bytes.
    };

    WebServer();

    QString url(const QString &path) const;
    /// Serves the catalog at `/c.zst`, and a `latest.json` that describes it.
    void offerCatalog(const QByteArray &catalog);

    QHash<QString, Answer> answers; ///< Keyed by path. Other paths give 404.
    QStringList requests;

private:
    QTcpServer m_server;
};

} // namespace ks::test
