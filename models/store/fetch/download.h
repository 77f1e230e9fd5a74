#pragma once

#include <QIODevice>
#include <QStringList>
#include <QUrl>
#include <chrono>
#include <functional>

namespace ks {

/// Why something could not be fetched. The cause names the address.
struct FetchError {
    enum class Kind : std::uint8_t { Other, Cancelled, Unreachable, Absent, Busy };

    QString cause;
    Kind kind = Kind::Other;
};

struct WaitPolicy {
    /// A download fails if no byte arrives for this long.
    std::chrono::milliseconds idleTimeout = std::chrono::seconds(30);
    std::function<bool()> isCancelled = [] { return false; };
};

struct FetchOptions {
    QUrl from; ///< Empty for the public address.
    WaitPolicy waitPolicy;
    std::function<void(qint64 done, qint64 total)> progress = [](qint64, qint64) {};
};

struct Fetched {
    QStringList files;
    qint64 bytes = 0;
    bool changed = false;
    bool isInstalled = false; ///< If so, `bytes` is the folder's size and not the download's.
    QStringList notes;        ///< What the user still has to do.
};

/// Says in a sentence what was downloaded or installed.
QString describe(const Fetched &fetched);

/// Gets an http or https address, and hands its body to `receive` piece by piece. It blocks, so
/// the window calls it on a worker. It follows the system's proxy settings, and up to ten
/// redirects, though never from https to http. Gives the next page of a list, where the answer
/// names one. Throws FetchError, as `receive` may too.
QUrl download(const QUrl &url, qint64 mostBytes, const WaitPolicy &waitPolicy,
              const std::function<void(const QByteArray &)> &receive);

/// Downloads a whole file of up to 16 MiB.
std::string smallDownload(const QUrl &url, const WaitPolicy &waitPolicy);
/// Returns the address with `name` appended to its path.
QUrl inside(QUrl folder, const QString &name);
/// As writeWhole(), and makes the folder. Throws FetchError.
void storeFetched(const QString &path, const std::function<void(QIODevice &)> &write);
void storeFetched(const QString &path, std::string_view content);

} // namespace ks
