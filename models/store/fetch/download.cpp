#include "models/store/fetch/download.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/base/user_files.h"
#include "version.h"

#include <QDir>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

namespace ks {
namespace {

int statusOf(const QNetworkReply &reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

FetchError::Kind kindOf(const QNetworkReply &reply)
{
    switch (statusOf(reply)) {
    case 0: return FetchError::Kind::Unreachable;
    case 404: return FetchError::Kind::Absent;
    case 429: return FetchError::Kind::Busy;
    default: return FetchError::Kind::Other;
    }
}

/// Returns an empty string if the reply arrived whole.
QString failureOf(const QNetworkReply &reply)
{
    const int status = statusOf(reply);
    if (status == 429) {
        const QString wait = reply.rawHeader("Retry-After").left(40);
        return wait.toInt() > 0
                   ? Text::tr("the server has had too many requests (429); try again in %1 s")
                         .arg(wait.toInt())
                   : Text::tr("the server has had too many requests (429); try again later");
    }
    if (reply.error() == QNetworkReply::RemoteHostClosedError)
        return Text::tr("the connection closed before the file was whole");
    if (reply.error() != QNetworkReply::NoError && status < 400)
        return reply.errorString();
    if (status == 200)
        return {};
    const QString words =
        reply.attribute(QNetworkRequest::HttpReasonPhraseAttribute).toString().left(80);
    return Text::tr("the server answered %1")
        .arg((QString::number(status) + ' ' + words).trimmed());
}

} // namespace

QUrl download(const QUrl &url, qint64 mostBytes, const WaitPolicy &waitPolicy,
              const std::function<void(const QByteArray &)> &receive)
{
    const auto failure = [&](const QString &cause,
                             FetchError::Kind kind = FetchError::Kind::Other) {
        return FetchError{url.toDisplayString() + ": " + cause, kind};
    };
    if (!url.isValid() || url.host().isEmpty() ||
        (url.scheme() != "https" && url.scheme() != "http"))
        throw failure(Text::tr("this is not an https or http address"));

    QNetworkProxyFactory::setUseSystemConfiguration(true);
    QNetworkAccessManager network;
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                         QNetworkRequest::NoLessSafeRedirectPolicy);
    request.setMaximumRedirectsAllowed(10);
    request.setHeader(QNetworkRequest::UserAgentHeader, QString("KernelScope/") + version);
    const std::unique_ptr<QNetworkReply> reply(network.get(request));

    // The event loop only waits. The work is done outside it, where exceptions are safe.
    QEventLoop loop;
    QTimer poll;
    poll.start(50);
    QObject::connect(&poll, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QElapsedTimer silence;
    silence.start();
    for (qint64 received = 0; !reply->isFinished() || reply->bytesAvailable() > 0;) {
        if (!reply->isFinished())
            loop.exec();
        if (waitPolicy.isCancelled())
            throw FetchError{Text::tr("The download was cancelled."), FetchError::Kind::Cancelled};
        const QByteArray piece = reply->bytesAvailable() > 0 ? reply->readAll() : QByteArray();
        if (statusOf(*reply) >= 400)
            break;
        if (piece.isEmpty() || statusOf(*reply) != 200) {
            if (silence.hasExpired(waitPolicy.idleTimeout.count()))
                throw failure(
                    Text::tr("the server sent nothing for %1 s")
                        .arg(std::chrono::duration<double>(waitPolicy.idleTimeout).count()),
                    FetchError::Kind::Unreachable);
            continue;
        }
        received += piece.size();
        if (received > mostBytes)
            throw failure(Text::tr("the server sends more than the %1 bytes that were expected")
                              .arg(mostBytes));
        receive(piece);
        silence.restart();
    }
    if (const QString cause = failureOf(*reply); !cause.isEmpty())
        throw failure(cause, kindOf(*reply));
    static const QRegularExpression nextPage(R"(<([^>]+)>\s*;\s*rel="?next)");
    const QString next = nextPage.match(reply->rawHeader("Link")).captured(1);
    // Only the path and the query count, so that a list never leads to another host.
    return next.isEmpty()
               ? QUrl()
               : url.resolved(QUrl(next).adjusted(QUrl::RemoveScheme | QUrl::RemoveAuthority));
}

QUrl inside(QUrl folder, const QString &name)
{
    folder.setPath(folder.path() + (folder.path().endsWith('/') ? "" : "/") + name);
    return folder;
}

std::string smallDownload(const QUrl &url, const WaitPolicy &waitPolicy)
{
    std::string text;
    download(url, 16 << 20, waitPolicy,
             [&](const QByteArray &piece) { text += piece.toStdString(); });
    return text;
}

void storeFetched(const QString &path, const std::function<void(QIODevice &)> &write)
{
    QDir().mkpath(QFileInfo(path).path());
    if (const QString failure = writeWhole(path, write); !failure.isEmpty())
        throw FetchError{failure};
}

void storeFetched(const QString &path, std::string_view content)
{
    storeFetched(path, [&](QIODevice &file) { file.write(QByteArrayView(content).toByteArray()); });
}

QString describe(const Fetched &fetched)
{
    if (fetched.isInstalled)
        return Text::tr("Installed. The environment takes %1.").arg(formatBytes(fetched.bytes));
    return fetched.changed ? Text::tr("Downloaded %1.").arg(formatBytes(fetched.bytes))
                           : Text::tr("The copy is up to date.");
}

} // namespace ks
