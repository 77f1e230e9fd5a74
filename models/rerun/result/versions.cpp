#include "models/rerun/result/stored_rerun.h"

#include "models/base/user_files.h"
#include "models/manifest/writing.h"
#include "models/rerun/result/local_manifests.h"
#include "models/store/fetch/source_code.h"

#include <QFileInfo>

namespace ks {
namespace {

struct Version {
    Digest workload, protocol, implementation;
    QString title, machine;
    std::int64_t observedMs = 0;
    Measurement measurement;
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
        return run.workload().digest != own.workload || run.protocol().digest != own.protocol ||
               run.implementation().digest == own.implementation ||
               run.implementationName() != own.title ||
               run.text(run.environment().title) != own.machine ||
               run.observedMs() >= own.observedMs || run.rank() == 0 ||
               run.nanoseconds().value_or(0) <= 0;
    });
    if (earlier.empty() || own.measurement.value.value_or(0) <= 0)
        return {};
    const auto against = [&](const Run &run) {
        const Ratio ratio = ratioOf(Estimate::fromSummary(own.measurement),
                                    Estimate::fromSummary(run.measurement()));
        return OtherVersion{run.digest(), run.observedMs(), run.nanoseconds().value_or(0), ratio,
                            verdictFor(ratio, margin)};
    };
    return {against(std::ranges::max(earlier, {}, &Run::observedMs)),
            against(std::ranges::min(earlier, {}, &Run::nanoseconds))};
}

bool isInLibrary(const Catalog &catalog, const std::string &code)
{
    const std::string digest = Digest::of({code}).toString();
    return std::ranges::any_of(candidatesIn(catalog), [&](const Run &run) {
        return run.isInLibrary() && run.manifestOf(run.implementation()).sourceDigest == digest &&
               candidateSourceOf(run);
    });
}

} // namespace

VersionStanding standingOfVersion(const Run &local, double margin)
{
    if (!local.isLocal() || local.rank() == 0)
        return {};
    return standingAmong(local.catalog(),
                         {local.workload().digest, local.protocol().digest,
                          local.implementation().digest, local.implementationName(),
                          local.text(local.environment().title), local.observedMs(),
                          local.measurement()},
                         margin);
}

VersionStanding standingOfVersion(const Catalog &library, const RerunTask &task,
                                  const RerunOutcome &outcome, double margin)
{
    if (!outcome.passed() || !outcome.plan || !outcome.plan->candidate)
        return {};
    const nlohmann::json all = manifestsOfRerun(task, outcome);
    const auto titleOf = [&](const char *part) {
        return toQString(all[part]["metadata"]["title"].get<std::string>());
    };
    return standingAmong(library,
                         {digestOf(all["workload"]), digestOf(all["protocol"]),
                          digestOf(all["implementation"]), titleOf("implementation"),
                          titleOf("environment"), outcome.startedAt.toMSecsSinceEpoch(),
                          outcome.measurement()},
                         margin);
}

Expected<std::string> restoreVersion(const Run &local, const QString &path)
{
    const std::optional<SourceCode> code = candidateSourceOf(local);
    if (!code)
        return Fact(Fact::NoStoredSource);
    QString backup;
    if (QFile present(path); present.exists()) {
        if (!QFileInfo(path).isFile() || !present.open(QIODevice::ReadOnly))
            return Fact(Fact::Unreadable, path, present.errorString());
        if (const std::string content = present.readAll().toStdString();
            content != code->content && !isInLibrary(local.catalog(), content)) {
            backup = path + ".bak";
            for (int number = 2; QFileInfo::exists(backup); ++number)
                backup = path + ".bak" + QString::number(number);
            if (QString failure = writeWhole(backup, content); !failure.isEmpty())
                return Fact(failure);
        }
    }
    if (QString failure = writeWhole(path, code->content); !failure.isEmpty())
        return Fact(failure);
    return backup.toStdString();
}

} // namespace ks
