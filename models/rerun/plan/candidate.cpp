#include "models/rerun/plan/candidate.h"

#include "models/base/anonymous.h"
#include "models/base/text.h"
#include "models/manifest/writing.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ks {

Expected<Candidate> Candidate::read(const QString &path)
{
    constexpr qint64 mostBytes = 4 << 20;
    static const QRegularExpression entryPoint(R"(\b(ModelNew|custom_kernel|run)\b)");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Fact(Fact::Unreadable, path, file.errorString());
    const QByteArray source = file.read(mostBytes + 1);
    Candidate candidate{QFileInfo(path).fileName().toStdString(), source.toStdString()};
    if (source.size() <= mostBytes && source.isValidUtf8() && QString(source).contains(entryPoint))
        return candidate;
    return Fact(candidate.isCuda() ? Fact::NotCuda : Fact::NotPython, path);
}

QString Candidate::title() const
{
    return candidateTitle + withoutIdentity(toQString(name));
}

nlohmann::json manifestOfCode(const QString &title, const std::string &source, const char *symbol,
                              const char *language)
{
    const nlohmann::json none = nlohmann::json::array();
    return makeManifest(
        Kind::Implementation, title, title,
        {{"projectRevision", nlohmann::json::object()},
         {"callable", {{"language", language}, {"symbol", symbol}}},
         {"support", {{"hardwareArchitectures", none}, {"dtypes", none}}},
         {"source",
          {{"contentDigest", Digest::of({source}).toString()}, {"sizeBytes", source.size()}}},
         {"licensing", {{"declared", "NOASSERTION"}}}});
}

} // namespace ks
