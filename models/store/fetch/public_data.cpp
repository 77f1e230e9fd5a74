#include "models/store/fetch/public_data.h"

#include "models/base/text.h"
#include "models/base/user_files.h"
#include "models/import/collect/collector.h"
#include "models/import/kernelbench/hosts.h"
#include "models/import/kernelbench/problems.h"
#include "models/import/readers.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>

namespace ks {
namespace {

/// Returns the dataset's files, relative to its folder, and for KernelBench to its address too.
QStringList namesIn(Dataset dataset)
{
    if (dataset == Dataset::KernelIndex)
        return {"catalog.jsonl.zst"};
    QStringList names;
    for (const kernelbench::Host &host : kernelbench::hosts) {
        for (const char *mode : {"torch", "torch_compile_inductor_default"})
            names << QString("%1/baseline_time_%2.json").arg(toQString(host.folder), mode);
    }
    return names;
}

QString pathOf(Dataset dataset, const QString &name)
{
    return dataFolder("fetched") + '/' + codeOf(dataset) + '/' + name;
}

QByteArray sha256OfFile(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex()
                                                                 : QByteArray();
}

/// What KernelIndex's `latest.json` says about the newest catalog.
struct Export {
    QUrl url;
    QByteArray sha256;
    qint64 bytes = 0;
};

Export latestExport(const QUrl &index, const WaitPolicy &waitPolicy)
{
    static const QRegularExpression hex(R"(\A[0-9a-f]{64}\z)");
    constexpr qint64 mostBytes = 4096 * limits::mebibyte;
    JsonParser parser;
    const JsonValue latest = parser.parse(smallDownload(index, waitPolicy));
    const QString link = toQString(latest["url"].text(latest["file"].text()));
    const Export found{index.resolved(QUrl(link)),
                       toQString(latest["sha256"].text()).toLower().remove("sha256:").toUtf8(),
                       latest["sizeBytes"].integer().value_or(0)};
    if (link.isEmpty() || !QString(found.sha256).contains(hex) || found.bytes <= 0 ||
        found.bytes > mostBytes)
        throw FetchError{Text::tr("%1: this is not an index of a catalog, with its url, sha256 and "
                                  "sizeBytes of up to 4 GiB")
                             .arg(index.toDisplayString())};
    if (index.scheme() == "https" && found.url.scheme() != "https")
        throw FetchError{Text::tr("%1: it names %2, which is not https")
                             .arg(index.toDisplayString(), found.url.toDisplayString())};
    return found;
}

Fetched fetchCatalog(const QUrl &from, const FetchOptions &options)
{
    const Export latest = latestExport(
        from.fileName().isEmpty() ? inside(from, "latest.json") : from, options.waitPolicy);
    const QString path = pathOf(Dataset::KernelIndex, namesIn(Dataset::KernelIndex).first());
    if (sha256OfFile(path) == latest.sha256)
        return {{path}, latest.bytes, false};
    storeFetched(path, [&](QIODevice &file) {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        qint64 received = 0;
        download(latest.url, latest.bytes, options.waitPolicy, [&](const QByteArray &piece) {
            file.write(piece);
            hash.addData(piece);
            received += piece.size();
            options.progress(received, latest.bytes);
        });
        if (received != latest.bytes)
            throw FetchError{Text::tr("%1: it has %2 bytes, and the index states %3")
                                 .arg(latest.url.toDisplayString(), QString::number(received),
                                      QString::number(latest.bytes))};
        if (hash.result().toHex() != latest.sha256)
            throw FetchError{
                Text::tr("%1: its SHA-256 is %2, and the index states %3")
                    .arg(latest.url.toDisplayString(), hash.result().toHex(), latest.sha256)};
    });
    return {{path}, latest.bytes, true};
}

/// Nothing is stored until all four files have arrived and proved to be timing files.
Fetched fetchTimings(const QUrl &from, const FetchOptions &options)
{
    const QStringList names = namesIn(Dataset::KernelBench);
    std::vector<std::string> texts;
    for (const QString &name : names) {
        const QUrl url = inside(from, name);
        const std::string &text = texts.emplace_back(smallDownload(url, options.waitPolicy));
        if (Collector parser({}); !kernelbench::isTimingFile(parser.tryParse({text})))
            throw FetchError{Text::tr("%1: this is not a whole file of KernelBench's timings")
                                 .arg(url.toDisplayString())};
        options.progress(std::ssize(texts), names.size());
    }
    Fetched fetched;
    for (qsizetype i = 0; i < names.size(); ++i) {
        const QString path = pathOf(Dataset::KernelBench, names[i]);
        fetched.files << path;
        fetched.bytes += std::ssize(texts[i]);
        if (sha256OfFile(path) !=
            QCryptographicHash::hash(texts[i], QCryptographicHash::Sha256).toHex()) {
            storeFetched(path, texts[i]);
            fetched.changed = true;
        }
    }
    return fetched;
}

} // namespace

const char *codeOf(Dataset dataset)
{
    return dataset == Dataset::KernelIndex ? "kernelindex" : "kernelbench";
}

QUrl addressOf(Dataset dataset)
{
    const QString host = "https://raw.githubusercontent.com/";
    // KernelBench's timings come from the commit at which the problems' sizes are known.
    return dataset == Dataset::KernelIndex
               ? host + "SamMausberg/KernelIndex/main/registry/exports/latest.json"
               : host + "ScalingIntelligence/KernelBench/" + kernelbench::commit +
                     "/results/timing/";
}

QStringList fetchedFiles(Dataset dataset)
{
    QStringList files;
    for (const QString &name : namesIn(dataset)) {
        if (QFileInfo::exists(pathOf(dataset, name)))
            files << pathOf(dataset, name);
    }
    return files;
}

QStringList fetchedFiles()
{
    return fetchedFiles(Dataset::KernelIndex) + fetchedFiles(Dataset::KernelBench);
}

Fetched fetchDataset(Dataset dataset, const FetchOptions &options)
{
    const QUrl from = options.from.isEmpty() ? addressOf(dataset) : options.from;
    return dataset == Dataset::KernelIndex ? fetchCatalog(from, options)
                                           : fetchTimings(from, options);
}

} // namespace ks
