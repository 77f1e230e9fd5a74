#include "models/store/fetch/source_code.h"

#include "models/base/text.h"
#include "models/base/user_files.h"
#include "models/manifest/writing.h"
#include "models/store/fetch/problems.h"
#include "models/store/library/library.h"

#include <QDir>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace ks {
namespace {

constexpr std::size_t mostSlugsTried = 3;

constexpr std::array<std::pair<const char *, QString SourceCode::*>, 6> storedTexts = {
    {{"fileName", &SourceCode::fileName},
     {"language", &SourceCode::language},
     {"license", &SourceCode::licence},
     {"attribution", &SourceCode::attribution},
     {"attributionUrl", &SourceCode::attributionUrl},
     {"origin", &SourceCode::origin}}};

QString fileFor(const char *folder, const Digest &digest)
{
    return dataFolder(folder) + '/' + toQString(digest.toString().substr(digestPrefix.size()));
}

/// The site answers for only one of the implementations that share a slug. So the run's own slug is
/// followed by those of other implementations with the same source file.
QStringList slugsFor(const Run &run, const std::string &digest)
{
    const Catalog &catalog = run.catalog();
    const ImplementationEntry &own = run.implementation();
    QStringList slugs = {toQString(catalog.siteIds[own.slug])};
    for (const ImplementationEntry &other : catalog.implementations) {
        if (other.slug != 0 && other.slug != own.slug && other.author == own.author &&
            other.project == own.project && slugs.size() < static_cast<qsizetype>(mostSlugsTried) &&
            manifestOf(catalog, other).sourceDigest == digest)
            slugs << toQString(catalog.siteIds[other.slug]);
    }
    slugs.removeDuplicates();
    return slugs;
}

SourceCode askSite(const QString &slug, const Run &run, const FetchOptions &options)
{
    static const QRegularExpression plain(R"(\A\w[\w.-]{0,199}\z)");
    if (!slug.contains(plain))
        throw FetchError{
            Text::tr("The catalog's name for this implementation is not one that the site uses."),
            FetchError::Kind::Absent};
    QUrl url = inside(options.from.isEmpty() ? QUrl("https://kernelindex.com") : options.from,
                      "api/v1/implementations/" + slug);
    url.setQuery("include=source");
    const QString address = url.toDisplayString();
    JsonParser parser;
    const JsonValue code = parser.parse(smallDownload(url, options.waitPolicy))["sourceCode"];
    if (code.isNull())
        throw FetchError{
            Text::tr("%1: the site has no source for this implementation").arg(address),
            FetchError::Kind::Absent};
    if (!code["content"].isText())
        throw FetchError{
            Text::tr("%1: the answer is not whole, or not an implementation with its source")
                .arg(address)};
    const Implementation stated = run.manifestOf(run.implementation());
    const auto text = [](JsonValue value, const std::string &otherwise) {
        return toQString(value.text(otherwise)).left(500);
    };
    SourceCode source{
        text(code["fileName"], stated.fileName),
        text(code["language"], stated.language),
        text(code["license"], stated.licence),
        text(code["attribution"]["text"], run.text(run.source().attribution).toStdString()),
        text(code["attribution"]["url"], {}),
        address,
        code["content"].string()};
    if (source.digest().toString() != stated.sourceDigest)
        throw FetchError{Text::tr("%1: this is not the source that was timed, so it was not kept: "
                                  "its digest is %2, and not %3")
                             .arg(address, toQString(source.digest().toString()),
                                  toQString(stated.sourceDigest))};
    return source;
}

} // namespace

std::optional<SourceCode> keptSource(const std::string &digest)
{
    const std::optional<Digest> wanted = Digest::parse(digest);
    QFile file(fileFor("sources", wanted.value_or(Digest())) + ".json");
    if (!wanted || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    JsonParser parser;
    const JsonValue kept = parser.parse(file.readAll().toStdString());
    SourceCode code{.content = kept["content"].string()};
    for (const auto &[key, member] : storedTexts)
        code.*member = toQString(kept[key].text());
    return code.digest() == wanted ? std::optional(code) : std::nullopt;
}

QString keepSource(const SourceCode &code)
{
    nlohmann::json kept = {{"content", code.content}};
    for (const auto &[key, member] : storedTexts)
        kept[key] = (code.*member).toStdString();
    QDir().mkpath(dataFolder("sources"));
    return writeWhole(fileFor("sources", code.digest()) + ".json", kept.dump());
}

bool canFetchSource(const Run &run)
{
    return run.implementation().hasSource && run.implementation().slug != 0;
}

SourceCode fetchSource(const Run &run, const FetchOptions &options)
{
    std::optional<FetchError> first;
    for (const QString &slug : slugsFor(run, run.manifestOf(run.implementation()).sourceDigest)) {
        try {
            SourceCode code = askSite(slug, run, options);
            if (const QString failure = keepSource(code); !failure.isEmpty())
                throw FetchError{failure};
            return code;
        } catch (const FetchError &error) {
            if (error.kind != FetchError::Kind::Other && error.kind != FetchError::Kind::Absent)
                throw;
            first = first.value_or(error);
        }
    }
    throw first.value_or(FetchError());
}

SourceOrNot referenceOf(const Run &run, const QStringList &checkouts)
{
    if (std::string code = run.referenceCode(); !code.empty())
        return SourceCode{.fileName = "reference.py",
                          .language = "python",
                          .origin = run.filePath(),
                          .content = std::move(code)};
    if (run.text(run.workload().family) == ownProblemFamily)
        return NoSource{Text::tr("The library keeps only the digest of a problem of your own.")};
    const Operation operation = run.operation();
    const ProblemSet *set = problemSetOf(operation);
    if (!set)
        return NoSource{
            Text::tr("This workload is not known to be one of a published set of problems.")};
    try {
        const std::optional<FoundProblem> problem = findProblem(
            *set, set->pathOfUnknownSize(operation).value_or(set->pathOf(operation)), checkouts);
        if (!problem)
            return NoSource{
                Text::tr("This problem of %1 is not on this machine yet.").arg(set->title()), false,
                set};
        if (const std::string &stated = operation.reference.digest;
            !stated.empty() && Digest::of({problem->reference}).toString() != stated)
            return NoSource{Text::tr("%1 is not the file that was timed: it has another digest.")
                                .arg(problem->path),
                            false, problem->wasFetched ? nullptr : set};
        const Publication publication = set->publication();
        const QString name = QFileInfo(problem->path).fileName();
        return SourceCode{name.endsWith(".py") ? name : "reference.py",
                          "python",
                          publication.terms,
                          set->title(),
                          {},
                          problem->path,
                          problem->reference};
    } catch (const ProblemError &error) {
        return NoSource{error.cause};
    }
}

std::optional<SourceCode> candidateSourceOf(const Run &run)
{
    if (!run.isLocal())
        return std::nullopt;
    const Implementation stated = run.manifestOf(run.implementation());
    const auto stored = [&](const char *name, const std::string &digest) {
        std::string text = run.catalog().embeddedText(digest);
        if (QFile file(QFileInfo(run.libraryFile()).dir().filePath(name));
            run.isInLibrary() && file.open(QIODevice::ReadOnly))
            text = file.readAll().toStdString();
        return Digest::of({text}).toString() == digest ? std::optional(text) : std::nullopt;
    };
    const std::optional<std::string> content = stored(Library::sourceFile, stated.sourceDigest);
    const std::optional<std::string> neighbours =
        stated.treeDigest.empty() ? "{}" : stored(Library::neighboursFile, stated.treeDigest);
    if (!content || !neighbours)
        return std::nullopt;
    SourceCode code{.fileName = run.implementationName().section(' ', 1),
                    .language = toQString(stated.language),
                    .content = *content};
    JsonParser parser;
    parser.parse(*neighbours).forEachMember([&](std::string_view name, JsonValue text) {
        code.neighbours.emplace(name, text.text());
    });
    return code;
}

std::string textOfNeighbours(const wire::SourceFiles &neighbours)
{
    return nlohmann::json(neighbours).dump(2) + '\n';
}

SourceOrNot sourceOf(const Run &run, const QStringList &checkouts)
{
    const std::string digest = run.manifestOf(run.implementation()).sourceDigest;
    // A downloaded file that is tried as a candidate keeps its credit.
    const std::optional<SourceCode> own = candidateSourceOf(run);
    if (std::optional<SourceCode> kept = keptSource(digest)) {
        kept->neighbours = own.value_or(SourceCode()).neighbours;
        return *kept;
    }
    if (own)
        return *own;
    if (!digest.empty() && digest == run.operation().reference.digest)
        return referenceOf(run, checkouts);
    if (canFetchSource(run))
        return NoSource{Text::tr("Its source is public, and has not been downloaded yet."), true};
    if (const SourceOrNot reference = digest.empty() ? NoSource() : referenceOf(run, checkouts);
        std::holds_alternative<SourceCode>(reference) &&
        std::get<SourceCode>(reference).digest().toString() == digest)
        return reference;
    return NoSource{digest.empty()
                        ? Text::tr("This implementation's source is not public.")
                        : Text::tr("Only the digest of its source is known. KernelIndex's catalog, "
                                   "opened beside it, says where public source is.")};
}

bool isAgreed(const Digest &digest)
{
    return QFile::exists(fileFor("agreed", digest));
}

void rememberAgreement(const Digest &digest)
{
    // If this fails, the user is only asked again.
    QDir().mkpath(dataFolder("agreed"));
    writeWhole(fileFor("agreed", digest), "");
}

} // namespace ks
