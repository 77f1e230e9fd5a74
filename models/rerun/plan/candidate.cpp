#include "models/rerun/plan/candidate.h"

#include "models/base/anonymous.h"
#include "models/base/text.h"
#include "models/manifest/writing.h"
#include "models/rerun/plan/neighbours.h"
#include "models/store/fetch/source_code.h"

#include <QDir>
#include <QRegularExpression>

namespace ks {

Expected<Candidate> Candidate::read(const QString &path)
{
    static const QRegularExpression entryPoint(R"(\b(ModelNew|custom_kernel|run)\b)");
    Expected<SourceTree> tree = readWithNeighbours(path);
    if (!tree)
        return tree.error();
    const QFileInfo file(path);
    Candidate candidate{file.fileName().toStdString(), std::move(tree->source),
                        std::move(tree->neighbours), QDir::cleanPath(file.absoluteFilePath())};
    // A header or a module may define the entry point.
    if (toQString(candidate.source).contains(entryPoint) || !candidate.neighbours.empty())
        return candidate;
    return Fact(candidate.isCuda() ? Fact::NotCuda : Fact::NotPython, path);
}

nlohmann::json Candidate::manifest(const char *symbol) const
{
    nlohmann::json code = manifestOfCode(title(), source, symbol, isCuda() ? "cuda" : "python");
    if (!neighbours.empty())
        code["spec"]["projectRevision"]["treeDigest"] =
            Digest::of({textOfNeighbours(neighbours)}).toString();
    return code;
}

bool Candidate::usesTriton() const
{
    static const QRegularExpression statement(R"(\b(import|from) +([\w.]+, *)*triton\b)");
    const auto importsIt = [](const std::string &python) {
        return statementsOf(toQString(python)).contains(statement);
    };
    return importsIt(source) ||
           std::ranges::any_of(neighbours, importsIt, &wire::SourceFiles::value_type::second);
}

QString Candidate::title() const
{
    return candidateTitle + withoutIdentity(toQString(name));
}

const char *entryPointOf(wire::Form form)
{
    if (form == wire::Form::Model)
        return "ModelNew";
    return form == wire::Form::GpuMode ? "custom_kernel" : "run";
}

QString listOfNeighbours(const wire::SourceFiles &neighbours)
{
    QStringList names;
    for (const auto &[name, text] : neighbours)
        names << toQString(name);
    return names.join(", ");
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
