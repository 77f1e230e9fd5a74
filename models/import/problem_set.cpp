#include "models/import/problem_set.h"

#include "models/base/text.h"
#include "models/import/kernelbench/problems.h"
#include "models/import/limits.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace ks {

std::span<const ProblemSet *const> problemSets()
{
    static const std::array all = {&kernelbench::problemSet(), &gpuModeBoards(), &flashInferBench(),
                                   &solLeaderboard()};
    return all;
}

namespace {

template <Digest Problem::*Key> const Problem *problemWith(const Digest &digest)
{
    static const auto index = [] {
        std::unordered_map<Digest, const Problem *> all;
        for (const ProblemSet *set : problemSets()) {
            for (const Problem &problem : set->problems())
                all[problem.*Key] = &problem;
        }
        return all;
    }();
    const auto found = index.find(digest);
    return found == index.end() ? nullptr : found->second;
}

} // namespace

nlohmann::json ProblemSet::operationOf(const Problem &) const
{
    return {};
}

nlohmann::json ProblemSet::workloadOf(const Problem &) const
{
    return {};
}

nlohmann::json ProblemSet::sourceOf(const Problem &problem) const
{
    return {{"contentDigest", problem.source.toString()}};
}

const Problem *ProblemSet::problemAt(std::string_view path) const
{
    const std::span<const Problem> all = problems();
    const auto found = std::ranges::find(all, path, &Problem::path);
    return found == all.end() ? nullptr : &*found;
}

const ProblemSet *problemSetNamed(std::string_view name)
{
    const auto all = problemSets();
    const auto found = std::ranges::find(all, name, &ProblemSet::name);
    return found == all.end() ? nullptr : *found;
}

const Problem *problemWithWorkload(const Digest &workload)
{
    return problemWith<&Problem::workload>(workload);
}

const Problem *problemWithOperation(const Digest &operation)
{
    return problemWith<&Problem::operation>(operation);
}

const ProblemSet *problemSetOf(const Operation &operation)
{
    const auto all = problemSets();
    const auto found = std::ranges::find_if(all, [&](const ProblemSet *set) {
        return !set->pathOf(operation).empty() || set->pathOfUnknownSize(operation);
    });
    return found == all.end() ? nullptr : *found;
}

Workload completedWorkloadOf(const Catalog &catalog, const WorkloadEntry &entry)
{
    Workload workload = manifestOf(catalog, entry);
    if (workload.isSuite) {
        const Operation operation = operationOf(catalog, entry);
        for (const ProblemSet *set : problemSets())
            set->completeSuite(operation, workload);
    }
    return workload;
}

std::optional<std::string> readProblemFile(const QString &path)
{
    QFile file(path);
    if (!QFileInfo(path).isFile())
        return std::nullopt;
    if (file.size() > 16 * limits::mebibyte)
        throw ProblemError{Text::tr("%1 is larger than 16 MiB.").arg(path)};
    if (!file.open(QIODevice::ReadOnly))
        throw ProblemError{Text::tr("%1 cannot be read: %2").arg(path, file.errorString())};
    return file.readAll().toStdString();
}

bool isEntryPointOfProblems(std::string_view symbol)
{
    return std::ranges::any_of(problemSets(),
                               [&](const auto *set) { return set->isEntryPoint(symbol); });
}

std::optional<PairingName> pairingNameOf(const Run &run)
{
    for (const ProblemSet *set : problemSets()) {
        if (std::optional<PairingName> name = set->pairingNameOf(run))
            return name;
    }
    return std::nullopt;
}

std::optional<QueueCard> cardBehindQueue(const Catalog &catalog,
                                         const EnvironmentEntry &environment)
{
    for (const ProblemSet *set :
         environment.namesQueue ? problemSets() : std::span<const ProblemSet *const>()) {
        if (std::optional<QueueCard> card = set->cardOf(manifestOf(catalog, environment)))
            return card;
    }
    return std::nullopt;
}

} // namespace ks
