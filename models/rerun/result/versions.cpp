#include "models/rerun/result/versions.h"

#include "models/base/anonymous.h"
#include "models/base/user_files.h"
#include "models/manifest/writing.h"
#include "models/rerun/result/local_manifests.h"
#include "models/rerun/result/stored_rerun.h"
#include "models/store/fetch/source_code.h"

#include <QDir>
#include <set>

namespace ks {
namespace {

/// The kind of code with which a candidate took turns, and its time.
struct BaselineTime {
    std::optional<Method::Kind> kind;
    double ns = 0;

    static BaselineTime of(const Run &run)
    {
        const std::optional<Digest> digest = Digest::parse(run.manifest().label(baselineRunLabel));
        const std::optional<Row> row =
            digest ? rowWithDigest(run.catalog(), *digest) : std::nullopt;
        if (!row)
            return {};
        const Run baseline(run.catalog(), *row);
        return {Method::of(baseline).value_or(Method()).kind, baseline.nanoseconds().value_or(0)};
    }

    static BaselineTime of(const RerunSummary &summary)
    {
        return {summary.baselineKind, summary.baseline.value_or(Measurement()).value.value_or(0)};
    }

    double over(const BaselineTime &other) const
    {
        return kind == other.kind && ns > 0 && other.ns > 0 ? ns / other.ns : 1;
    }
};

/// What decides whether two runs can be set against each other, and the figures of one.
struct Version {
    Digest workload, protocol, implementation;
    QString title, machine;
    std::int64_t observedMs = 0;
    Measurement measurement;
    Method method;
    BaselineTime baseline;

    static Version of(const Run &run)
    {
        return {run.workload().digest,
                run.protocol().digest,
                run.implementation().digest,
                run.implementationName(),
                run.text(run.environment().title),
                run.observedMs(),
                run.measurement(),
                Method::of(run).value_or(Method()),
                BaselineTime::of(run)};
    }

    bool isComparableWith(const Run &run) const
    {
        return run.workload().digest == workload && run.protocol().digest == protocol &&
               run.text(run.environment().title) == machine && run.rank() > 0 &&
               run.nanoseconds() > 0 && measurement.value > 0;
    }

    OtherVersion against(const Run &run, double margin) const
    {
        // Both have one protocol, and so were sampled alike.
        Ratio ratio = ratioOf(allowingForLooks(Estimate::fromSummary(measurement), method),
                              allowingForLooks(Estimate::fromSummary(run.measurement()), method));
        // The two were timed at different moments. What their baselines did too is the machine's.
        const double drift = baseline.over(BaselineTime::of(run));
        if (std::optional<Interval> &interval = ratio.interval)
            interval = {interval->low / std::max(drift, 1.0),
                        interval->high / std::min(drift, 1.0)};
        const Verdict verdict = verdictFor(ratio, margin);
        const bool holds = ratio.interval || verdict == verdictFor({ratio.value / drift}, margin);
        return {run.digest(),
                run.observedMs(),
                run.nanoseconds().value_or(0),
                ratio,
                holds ? verdict : Verdict::Inconclusive,
                drift,
                run.row()};
    }
};

std::vector<Run> candidatesIn(const Catalog &catalog)
{
    std::vector<Run> runs;
    for (const auto &[checked, rows] : catalog.reruns) {
        for (const Row row : rows) {
            if (const Run run(catalog, row); run.implementationName().startsWith(candidateTitle))
                runs.push_back(run);
        }
    }
    return runs;
}

VersionStanding standingAmong(const Catalog &catalog, const Version &own, double margin)
{
    std::vector<Run> earlier = candidatesIn(catalog);
    std::erase_if(earlier, [&](const Run &run) {
        return !own.isComparableWith(run) || run.implementation().digest == own.implementation ||
               run.implementationName() != own.title || run.observedMs() >= own.observedMs;
    });
    if (earlier.empty())
        return {};
    return {own.against(std::ranges::max(earlier, {}, &Run::observedMs), margin),
            own.against(std::ranges::min(earlier, {}, &Run::nanoseconds), margin)};
}

bool isInLibrary(const Catalog &catalog, const std::string &text)
{
    return std::ranges::any_of(candidatesIn(catalog), [&](const Run &run) {
        const std::optional<SourceCode> code =
            run.isInLibrary() ? candidateSourceOf(run) : std::nullopt;
        return code && (code->content == text ||
                        std::ranges::count(code->neighbours, text,
                                           &wire::SourceFiles::value_type::second) > 0);
    });
}

/// Returns the backup's path, which is empty if none was needed.
Expected<std::string> backUp(const Catalog &catalog, const QString &path, const std::string &next)
{
    QFile present(path);
    if (!present.exists())
        return std::string();
    if (!QFileInfo(path).isFile() || !present.open(QIODevice::ReadOnly))
        return Fact(Fact::Unreadable, path, present.errorString());
    const std::string content = present.readAll().toStdString();
    if (content == next || isInLibrary(catalog, content))
        return std::string();
    QString backup = path + ".bak";
    for (int number = 2; QFileInfo::exists(backup); ++number)
        backup = path + ".bak" + QString::number(number);
    if (QString failure = writeWhole(backup, content); !failure.isEmpty())
        return Fact(failure);
    return backup.toStdString();
}

using FileTexts = std::vector<std::pair<QString, std::string>>;

/// No file is written until all have their backups.
Expected<Restored> replaceAll(const Catalog &catalog, const FileTexts &files)
{
    Restored restored;
    for (const auto &[file, text] : files) {
        const Expected<std::string> backup = backUp(catalog, file, text);
        if (!backup)
            return backup.error();
        restored.files << file;
        restored.backups << toQString(*backup);
    }
    for (const auto &[file, text] : files) {
        if (file != files.front().first)
            QDir().mkpath(QFileInfo(file).path());
        if (QString failure = writeWhole(file, text); !failure.isEmpty())
            return Fact(failure);
    }
    restored.backups.removeAll(QString());
    return restored;
}

} // namespace

std::vector<KernelVersion> versionsOf(const Catalog &catalog, const OwnKernel &kernel)
{
    const QString title = Candidate{kernel.name.toStdString()}.title();
    std::vector<KernelVersion> versions;
    std::string later;
    for (const Row row : rerunsOf(catalog, kernel.subject)) {
        if (Run(catalog, row).implementationName() != title)
            continue;
        // An implementation's digest also changes with the operation, and so with the sizes.
        const Implementation stated = manifestOf(catalog, Run(catalog, row).implementation());
        if (const std::string code = stated.sourceDigest + stated.treeDigest;
            std::exchange(later, code) != code || versions.empty())
            versions.emplace_back();
        versions.back().runs.push_back(row);
    }
    for (std::size_t i = 0; i < versions.size(); ++i)
        versions[i].number = static_cast<int>(versions.size() - i);
    return versions;
}

std::optional<OwnKernel> kernelOf(const Run &local)
{
    const QString title = local.implementationName();
    if (!local.isLocal() || !title.startsWith(candidateTitle))
        return std::nullopt;
    return OwnKernel{subjectOf(local), title.mid(QLatin1String(candidateTitle).size())};
}

std::vector<OwnKernel> kernelsIn(const Catalog &catalog)
{
    std::vector<OwnKernel> kernels = rememberedKernels();
    // A title lacks the user's name, which a remembered kernel's name may have.
    std::set<std::pair<std::string, QString>> known;
    for (const OwnKernel &kernel : kernels)
        known.emplace(kernel.subject.toString(), Candidate{kernel.name.toStdString()}.title());
    std::vector<std::pair<std::int64_t, OwnKernel>> others;
    for (const auto &[subject, rows] : catalog.reruns) {
        for (const Row row : rows) {
            const Run run(catalog, row);
            if (!run.implementationName().startsWith(candidateTitle) || !run.isInLibrary() ||
                !known.emplace(subject.toString(), run.implementationName()).second)
                continue;
            if (const OwnKernel kernel = kernelOf(run).value_or(OwnKernel());
                kernel.name != compiledReference)
                others.emplace_back(run.observedMs(), kernel);
        }
    }
    std::ranges::sort(others, std::greater(), &decltype(others)::value_type::first);
    for (const auto &other : others)
        kernels.push_back(other.second);
    return kernels;
}

std::optional<OtherVersion> standingAgainst(const Run &local, const Rows &others, double margin)
{
    const Version own = Version::of(local);
    for (const Row row : local.rank() > 0 ? others : Rows()) {
        if (const Run other(local.catalog(), row); own.isComparableWith(other))
            return own.against(other, margin);
    }
    return std::nullopt;
}

VersionStanding standingOfVersion(const Run &local, double margin)
{
    if (!local.isLocal() || local.rank() == 0)
        return {};
    return standingAmong(local.catalog(), Version::of(local), margin);
}

VersionStanding standingOfVersion(const Catalog &library, const RerunTask &task,
                                  const RerunOutcome &outcome, double margin)
{
    if (!outcome.hasTime() || !outcome.plan || !outcome.plan->candidate)
        return {};
    const nlohmann::json all = manifestsOfRerun(task, outcome);
    const auto titleOf = [&](const char *part) {
        return toQString(all[part]["metadata"]["title"].get<std::string>());
    };
    return standingAmong(library,
                         {digestOf(all["workload"]), digestOf(all["protocol"]),
                          digestOf(all["implementation"]), titleOf("implementation"),
                          titleOf("environment"), outcome.startedAt.toMSecsSinceEpoch(),
                          outcome.measurement(), outcome.plan->method(),
                          BaselineTime::of(RerunSummary::of(outcome))},
                         margin);
}

std::optional<Row> previousVersionOf(const Run &local)
{
    const std::vector<KernelVersion> versions =
        versionsOf(local.catalog(), kernelOf(local).value_or(OwnKernel()));
    for (std::size_t i = 1; i < versions.size(); ++i) {
        if (std::ranges::count(versions[i - 1].runs, local.row()) > 0)
            return versions[i].runs.front();
    }
    return std::nullopt;
}

Expected<Restored> restoreVersion(const Run &local, const QString &path)
{
    const std::optional<SourceCode> code = candidateSourceOf(local);
    if (!code)
        return Fact(Fact::NoStoredSource);
    FileTexts files = {{path, code->content}};
    for (const auto &[name, text] : code->neighbours) {
        // A library can hold entries that other people made.
        const QString below = QDir::cleanPath(toQString(name));
        if (QDir::isAbsolutePath(below) || below.startsWith(".."))
            return Fact(wire::notice("not-beside", name));
        // A candidate may import its problem, which has its own history.
        const QString file = QFileInfo(path).dir().filePath(below);
        if (!isOfOwnProblem(local.catalog(), local.workload()) || !QFileInfo::exists(file) ||
            withoutIdentity(QFileInfo(file).fileName()) != local.operationName())
            files.emplace_back(QDir::cleanPath(file), text);
    }
    return replaceAll(local.catalog(), files);
}

Expected<Restored> replaceCode(const Catalog &catalog, const QString &path, const std::string &code)
{
    return replaceAll(catalog, {{path, code}});
}

} // namespace ks
