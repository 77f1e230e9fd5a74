#include "models/store/export/manifest_export.h"

#include "models/base/anonymous.h"
#include "models/base/format.h"
#include "models/base/printable.h"
#include "models/base/text.h"
#include "models/base/user_files.h"
#include "models/import/collect/raw_samples.h"
#include "models/import/kernelindex/submission.h"
#include "models/import/problem_set.h"
#include "models/manifest/writing.h"
#include "models/store/export/yaml_writer.h"
#include "models/store/fetch/source_code.h"

#include <QDateTime>
#include <QDir>
#include <QUrl>
#include <set>
#include <zstd.h>

namespace ks {
namespace {

using Json = nlohmann::ordered_json;

constexpr qsizetype longestSubmission = 262'144;

Json extrasOf(const Run &run)
{
    const Catalog &catalog = run.catalog();
    Json extras = {{"evidence", codeOf(run.evidence())}};
    const auto add = [&](Json &to, const char *key, StringId text) {
        if (text != 0)
            to[key] = catalog.strings[text];
    };
    for (const Flag flag : statedFlags) {
        if (run.flags().testFlag(flag))
            extras["flags"].push_back(codeOf(flag));
    }
    for (const std::string &notice : run.remarks(Remark::Topic::Notice))
        extras["notices"].push_back(withoutPaths(toQString(notice)).toStdString());
    if (const std::string reference = run.referenceCode(); !reference.empty())
        extras["reference"] = reference;
    if (!run.siteId().empty())
        extras["id"] = run.siteId();
    add(extras, "project", run.implementation().project);
    if (const std::int64_t ms = catalog.runs.publishedMs[run.row()])
        extras["publishedAt"] =
            QDateTime::fromMSecsSinceEpoch(ms).toUTC().toString(Qt::ISODateWithMs).toStdString();
    if (const SourceEntry &source = run.source(); source.slug != 0 && !run.isLocal()) {
        for (const auto &[key, text] : {std::pair("slug", source.slug),
                                        {"name", source.name},
                                        {"licence", source.licence},
                                        {"attribution", source.attribution},
                                        {"url", source.url},
                                        {"terms", source.terms}})
            add(extras["source"], key, text);
    }
    return extras;
}

std::string packed(const std::string &text)
{
    std::string frame(ZSTD_compressBound(text.size()), '\0');
    const std::size_t size =
        ZSTD_compress(frame.data(), frame.size(), text.data(), text.size(), ZSTD_CLEVEL_DEFAULT);
    if (ZSTD_isError(size) != 0)
        throw std::bad_alloc();
    frame.resize(size);
    return frame;
}

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A run's file chooses the samples' name, so a copy must not leave the folder or replace a file.
QString copySamples(const QString &path, const Catalog &catalog, const Rows &rows,
                    QStringList &remarks)
{
    const QDir folder = QFileInfo(path).dir();
    int leftOut = 0;
    for (const Row row : rows) {
        const RawSamples samples = readRawSamples({catalog, row});
        if (samples.ns.empty())
            continue;
        const QString relative = QDir::cleanPath(QUrl(samples.uri).path());
        const QString copy = folder.filePath(relative);
        const QByteArray content = QByteArray::fromStdString(samples.text);
        if (QDir::isAbsolutePath(relative) || relative.startsWith('.') || QFileInfo::exists(copy)) {
            leftOut += contentOf(copy) == content ? 0 : 1;
            continue;
        }
        QDir().mkpath(QFileInfo(copy).path());
        if (QString failure = writeWhole(copy, samples.text); !failure.isEmpty())
            return failure;
    }
    if (leftOut > 0)
        remarks
            << Text::tr("Files of raw samples whose names cannot be used there: %1.").arg(leftOut);
    return {};
}

/// Gathers each manifest once.
class Submission {
public:
    void add(const Run &run)
    {
        Json all = manifestTreeOf(run);
        const bool whole = all.contains("implementation") && all.contains("operation") &&
                           all.contains("protocol") && all.contains("environment");
        m_incomplete += whole ? 0 : 1;
        if (all.contains("operation") && isNew(operationOf(run)))
            m_lists["operations"].push_back(withOwnSlug(all["operation"], run));
        if (all.contains("workload") && isNew(run.workload()))
            m_lists["workloads"].push_back(all["workload"]);
        if (all.contains("implementation") && isNew(run.implementation())) {
            const std::string slug = projectSlugOf(run);
            m_lists["implementations"].push_back(
                {{"projectSlug", slug}, {"manifest", all["implementation"]}});
        }
        for (const char *key : {"operation", "workload", "implementation"})
            all.erase(key);
        m_lists["runs"].push_back(all);

        const SourceEntry &source = run.source();
        QStringList credit = {run.text(source.name != 0 ? source.name : source.slug),
                              run.text(source.licence), run.text(source.attribution),
                              run.text(source.terms), run.text(source.url)};
        credit.removeAll(QString());
        if (!credit.isEmpty() && !run.isLocal())
            m_credits.insert(printable(credit.join(" · ")).simplified());
    }

    int incomplete() const { return m_incomplete; }

    std::string text() const
    {
        std::string comments = "# A KernelIndex submission bundle, written by KernelScope.\n";
        for (const QString &credit : m_credits)
            comments += "# Source: " + credit.toStdString() + '\n';
        return comments + toYaml(m_lists);
    }

private:
    bool isNew(const Entity &entity) { return m_seen.insert(entity.digest).second; }

    static const Entity &operationOf(const Run &run)
    {
        return run.catalog().operations[run.workload().operation.value_or(0)];
    }

    /// KernelIndex derives an operation's slug from its name, and refuses a slug that another
    /// operation has, in the bundle or on the site. The name is not part of the digest.
    Json withOwnSlug(Json operation, const Run &run)
    {
        const Digest &digest = operationOf(run).digest;
        const std::string suffix = '-' + digest.toString().substr(digestPrefix.size(), 8);
        std::string name = operation["metadata"].value("name", "");
        const bool isPublished = !run.siteId().empty() || problemWithOperation(digest);
        if (!name.ends_with(suffix) &&
            (!isPublished || !m_operationSlugs.insert(name.substr(0, 100)).second)) {
            name = name.substr(0, name.find_last_not_of('-', 90) + 1);
            operation["metadata"]["name"] = name + suffix;
        }
        return operation;
    }

    std::string projectSlugOf(const Run &run)
    {
        // If no project is known, the implementation becomes a project of its own.
        const StringId known = run.implementation().project;
        const QString stated =
            (known != 0 ? run.text(known) : run.briefImplementationName()).left(200);
        const QString name = stated.isEmpty() ? "unknown" : stated;
        const auto [found, added] = m_slugs.try_emplace({name, known != 0});
        if (added) {
            nlohmann::json project =
                makeManifest(Kind::Project, name, name, {{"name", name.toStdString()}});
            std::string slug = project["metadata"]["name"];
            // Names that differ only in case or in another script have one slug.
            if (std::ranges::any_of(m_slugs,
                                    [&](const auto &other) { return other.second == slug; }))
                slug += '-' + std::to_string(m_slugs.size());
            project["metadata"]["name"] = found->second = slug;
            if (known == 0)
                project["metadata"]["labels"][standInProjectLabel] = "true";
            m_lists["projects"].push_back(Json(project));
        }
        return found->second;
    }

    Json m_lists = {{"projects", Json::array()},
                    {"operations", Json::array()},
                    {"workloads", Json::array()},
                    {"implementations", Json::array()},
                    {"runs", Json::array()}};
    std::set<Digest> m_seen;
    std::map<std::pair<QString, bool>, std::string> m_slugs; ///< Keyed by (name, isKnown).
    std::set<std::string> m_operationSlugs;
    std::set<QString> m_credits;
    int m_incomplete = 0;
};

} // namespace

nlohmann::ordered_json manifestTreeOf(const Run &run)
{
    const Catalog &catalog = run.catalog();
    Json all;
    const auto add = [&](const char *key, TextRef text) {
        if (text)
            all[key] = Json::parse(catalog.manifests.read(text));
    };
    add("run", catalog.runs.manifest[run.row()]);
    add("protocol", run.protocol().manifest);
    add("environment", run.environment().manifest);
    add("implementation", run.implementation().manifest);
    add("workload", run.workload().manifest);
    if (const std::optional<Index> operation = run.workload().operation)
        add("operation", catalog.operations[*operation].manifest);
    return all;
}

std::string exportedLineOf(const Run &run, WithSource source)
{
    Json line = manifestTreeOf(run);
    line["kernelscope"] = extrasOf(run);
    if (const std::optional<SourceCode> code =
            source == WithSource::Yes ? candidateSourceOf(run) : std::nullopt) {
        line["kernelscope"]["candidate"] = code->content;
        if (!code->neighbours.empty())
            line["kernelscope"]["neighbours"] = textOfNeighbours(code->neighbours);
    }
    return printableJson(toQString(line.dump(-1, ' ', false, Json::error_handler_t::replace)))
               .toStdString() +
           '\n';
}

QString exportManifestLines(const QString &path, const Catalog &catalog, const Rows &rows,
                            QStringList &remarks, WithSource source)
{
    constexpr std::size_t frameBytes = std::size_t{4} << 20U;
    const bool packs = path.endsWith(".zst", Qt::CaseInsensitive);
    const QString failure = writeWhole(path, [&](QIODevice &file) {
        std::string text;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            text += exportedLineOf({catalog, rows[i]}, source);
            if (text.size() >= frameBytes || i + 1 == rows.size()) {
                file.write(QByteArray::fromStdString(packs ? packed(text) : text));
                text.clear();
            }
        }
    });
    return failure.isEmpty() ? copySamples(path, catalog, rows, remarks) : failure;
}

QString exportSubmission(const QString &path, const Catalog &catalog, const Rows &rows,
                         QStringList &remarks)
{
    Submission submission;
    Rows fit;
    for (const Row row : rows) {
        const Run run(catalog, row);
        if (std::ranges::none_of(statedFlags,
                                 [&](Flag flag) { return run.flags().testFlag(flag); })) {
            submission.add(run);
            fit.push_back(row);
        }
    }
    if (fit.size() < rows.size()) {
        remarks << Text::tr("Left out, as a submission cannot say that a run is retracted, "
                            "superseded, of unconfirmed size or of a wrong digest: %1.")
                       .arg(rows.size() - fit.size());
    }
    if (fit.empty())
        return (Text::tr("There is no run to submit.") + ' ' + remarks.join(' ')).trimmed();
    if (submission.incomplete() > 0)
        remarks << Text::tr("Runs that name a manifest which is not loaded: %1.")
                       .arg(submission.incomplete());
    const std::string text = submission.text();
    if (const qsizetype length = toQString(text).size(); length > longestSubmission)
        remarks << Text::tr("It has %1 characters, and KernelIndex takes %2 at most. Export the "
                            "runs in parts, by a query.")
                       .arg(formatCount(length), formatCount(longestSubmission));
    const QString failure = writeWhole(path, text);
    return failure.isEmpty() ? copySamples(path, catalog, fit, remarks) : failure;
}

} // namespace ks
