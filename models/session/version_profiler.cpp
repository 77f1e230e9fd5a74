#include "models/session/version_profiler.h"

#include "models/import/profilers/nsight_compute.h"
#include "models/import/text/byte_stream.h"
#include "models/rerun/result/stored_rerun.h"
#include "models/store/fetch/source_code.h"
#include "models/store/library/kernel_records.h"

namespace ks {
namespace {

/// Returns the user's problem if it is still the one that the version ran on.
Expected<OwnProblem> problemOfVersion(const Run &version, const OwnKernel &kernel)
{
    for (const OwnKernel &known : rememberedKernels()) {
        if (!known.isSameAs(kernel))
            continue;
        Expected<OwnProblem> problem = OwnProblem::read(known.problem);
        if (problem && problem->contentDigest().toString() != version.operation().reference.digest)
            return Fact(Text::tr("The problem has been edited since this version ran. Rerun the "
                                 "version, and profile that."));
        return problem;
    }
    return Fact(Text::tr("The file of this version's problem is unknown."));
}

Fact keepProfile(const Run &version, const RerunOutcome &outcome)
{
    if (!outcome.profile)
        return outcome.failure.isEmpty() ? Fact(Fact::IncompleteResult) : outcome.failure;
    Collector collector({});
    InspectedKernels kernels;
    try {
        const std::vector<ReportSource> launches =
            profilers::launchesInSourcePage(outcome.profile->source);
        for (Counters &counters :
             profilers::profileOfPages(collector, outcome.profile->raw, outcome.profile->details)
                 .counters()) {
            const std::size_t launch = counters.firstLaunch.value_or(0);
            kernels.push_back(
                {.counters = std::move(counters),
                 .sampled = launch < launches.size() ? launches[launch] : ReportSource()});
        }
    } catch (const ReadError &error) {
        return error.cause;
    }
    return kernels.empty() ? Fact(wire::notice("nothing-profiled"))
                           : keepCounters(version, kernels);
}

} // namespace

std::optional<Fact> VersionProfiler::start(const Run &version, RerunOptions options)
{
    cancel();
    const std::optional<OwnKernel> kernel = kernelOf(version);
    const std::optional<SourceCode> code = candidateSourceOf(version);
    if (!kernel || !code || !version.isInLibrary())
        return Fact(Text::tr("Only a version of a candidate in the library can be profiled."));
    if (!version.passed())
        return Fact(Text::tr("Only a version that passed its check is profiled."));
    const Method method = Method::of(version).value_or(Method());
    options.candidate = Candidate{code->fileName.toStdString(), code->content, code->neighbours};
    options.tf32 = method.tf32;
    options.sizes.clear();
    options.rangeAxis.clear();
    options.standby.reset();
    const std::optional<StoredRerun> stored = StoredRerun::of(version);
    if (isOfOwnProblem(version.catalog(), version.workload())) {
        const Expected<OwnProblem> problem = problemOfVersion(version, *kernel);
        if (!problem)
            return problem.error();
        for (const Axis &axis : version.axes())
            options.sizes[version.text(axis.name).toStdString()] = axis.value;
        m_job = new RerunJob(RerunTask(*problem), options, this);
    } else if (stored) {
        options.readSizes(method.changedSizes.split(' ', Qt::SkipEmptyParts));
        m_job = new RerunJob(stored->checked, options, this);
    } else {
        return Fact(Text::tr("The run that this one checked is not loaded."));
    }
    connect(m_job, &RerunJob::finished, this,
            [this, catalog = version.catalog().shared_from_this(), row = version.row()] {
                const Fact failure = keepProfile({*catalog, row}, m_job->outcome());
                cancel();
                Q_EMIT finished(failure);
            });
    m_job->startProfiling();
    return std::nullopt;
}

void VersionProfiler::cancel()
{
    if (RerunJob *job = std::exchange(m_job, nullptr)) {
        job->cancel();
        job->deleteLater();
    }
}

} // namespace ks
