#include "models/import/collect/raw_samples.h"

#include "models/base/text.h"
#include "models/import/limits.h"
#include "models/manifest/json_value.h"

#include <QDir>
#include <QFile>
#include <QUrl>

namespace ks {
namespace {

RawSamples parseSamples(const std::string &text, const QString &name)
{
    JsonParser parser;
    RawSamples samples{.text = text};
    bool valid = true;
    parser.parse(text).forEachItem([&](JsonValue item) {
        valid &= item.number() >= 0 && item.number() < 0x1p53;
        samples.ns.push_back(item.number().value_or(0));
    });
    if (!valid || samples.ns.empty())
        return {{}, Text::tr("%1 is not a JSON list of nanoseconds.").arg(name)};
    return samples;
}

RawSamples readSideFile(const QString &path, std::string_view digest)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {{}, Text::tr("%1 cannot be read: %2").arg(path, file.errorString())};
    if (file.size() > limits::sideFileBytes)
        return {{}, Text::tr("%1 is larger than 64 MiB.").arg(path)};
    const std::string text = file.readAll().toStdString();
    if (Digest::of({text}).toString() != digest)
        return {{}, Text::tr("%1 does not have the digest that the run states.").arg(path)};
    return parseSamples(text, path);
}

} // namespace

RawSamples readRawSamples(const Run &run)
{
    const std::optional<Artifact> reference = run.manifest().rawSamples;
    if (!reference)
        return {};
    const QString uri = toQString(reference->uri);
    if (const std::string text = run.catalog().embeddedText(reference->digest); !text.empty()) {
        RawSamples samples = parseSamples(text, uri);
        samples.uri = uri;
        return samples;
    }
    if (!QUrl(uri).isRelative())
        return {{}, Text::tr("The raw samples are published at %1, and not downloaded.").arg(uri)};

    for (const QString &holder : run.files()) {
        const QDir folder = QFileInfo(holder).dir();
        const QFileInfo side(folder.filePath(QUrl(uri).path()));
        if (side.isFile() && side.canonicalFilePath().startsWith(folder.canonicalPath() + '/')) {
            RawSamples samples = readSideFile(side.filePath(), reference->digest);
            samples.uri = uri;
            return samples;
        }
    }
    return {{}, Text::tr("The raw samples, %1, are not in the run's folder.").arg(uri)};
}

} // namespace ks
