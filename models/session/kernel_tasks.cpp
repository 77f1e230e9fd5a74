#include "models/session/kernel_tasks.h"

#include "models/base/user_files.h"
#include "models/present/rerun/wordings.h"
#include "models/rerun/open_collection.h"
#include "models/session/keep_rerun.h"
#include "models/store/fetch/source_code.h"
#include "models/store/library/library.h"

#include <QFileInfo>

namespace ks {

Expected<OwnKernel> startKernel(const RerunTask &task, const QString &path, KernelLanguage language)
{
    if (!QFileInfo::exists(path)) {
        const Expected<std::string> code = startingFileFor(task, language);
        if (!code)
            return code.error();
        if (QString failure = writeWhole(path, *code); !failure.isEmpty())
            return Fact(failure);
    }
    const Expected<Candidate> candidate = Candidate::read(path);
    if (!candidate)
        return candidate.error();
    const OwnKernel kernel = kernelFor(task, *candidate);
    if (QString failure = rememberKernelOf(task, kernel); !failure.isEmpty())
        return Fact(failure);
    return kernel;
}

Expected<QueueState> withKernel(QueueState request, const OwnKernel &kernel)
{
    if (kernel.path.isEmpty())
        return Fact(Text::tr(
            "Its file is unknown. Restore a version, and choose that file in New kernel."));
    Expected<Candidate> candidate = Candidate::read(kernel.path);
    if (!candidate)
        return candidate.error();
    candidate->name = kernel.name.toStdString();
    request.options.candidate = *candidate;
    if (!kernel.problem.isEmpty()) {
        const Expected<OwnProblem> problem = OwnProblem::read(kernel.problem);
        if (!problem)
            return problem.error();
        request.items = {{RerunTask(*problem)}};
        return request;
    }
    if (!rowWithDigest(*request.catalog, kernel.subject))
        request.catalog = openCollection({kernel.reportFile()});
    const std::optional<Row> row = rowWithDigest(*request.catalog, kernel.subject);
    if (!row)
        return Fact(Text::tr("The run that this one checked is not loaded."));
    request.items = {{{*request.catalog, *row}}};
    return request;
}

QString startAgain(const OwnKernel &kernel, const CatalogPtr &catalog)
{
    const Expected<QueueState> request = withKernel({catalog}, kernel);
    if (!request)
        return inWords(request.error());
    const Candidate now = request->options.candidate.value_or(Candidate());
    const KernelLanguage inPython =
        now.usesTriton() ? KernelLanguage::Triton : KernelLanguage::Python;
    const Expected<std::string> code = startingFileFor(
        request->items.front().task, now.isCuda() ? KernelLanguage::Cuda : inPython);
    if (!code)
        return inWords(code.error());
    const Expected<Restored> done = replaceCode(*catalog, kernel.path, *code);
    if (!done)
        return inWords(done.error());
    return Text::tr("%1 starts again. Its old code is kept in %2.")
        .arg(kernel.name, done->backups.value(0, Text::tr("its versions")));
}

std::optional<KernelReport::Attempt> attemptAt(const OwnKernel &kernel, const Catalog &catalog,
                                               const RerunOutcome *last)
{
    const Expected<Candidate> now = Candidate::read(kernel.path);
    if (!now)
        return std::nullopt;
    KernelReport::Attempt attempt{
        namedSources(kernel.name.toStdString(), now->source, now->neighbours)};
    const auto isNow = [&](const std::string &source, const wire::SourceFiles &neighbours) {
        return source == now->source && neighbours == now->neighbours;
    };
    const std::optional<Candidate> tried =
        last && last->plan ? last->plan->candidate : std::nullopt;
    // A failure of the problem is kept as the reference's, and so makes no version either.
    if (last && tried && isNow(tried->source, tried->neighbours) && !last->passed() &&
        (!last->isEvidence() || last->blame != wire::Blame::Candidate)) {
        attempt.reason = inWords(last->failure);
        attempt.log = last->compilerLog().split('\n', Qt::SkipEmptyParts);
        attempt.status = last->status;
        attempt.compiles = last->compiles;
        if (last->compiles)
            attempt.compiled = std::make_shared<Inspected>(Inspected::of(*last));
        if (const Expected<OwnProblem> problem = OwnProblem::read(kernel.problem))
            attempt.problemSources =
                namedSources(problem->name, problem->source, problem->neighbours);
        return attempt;
    }
    const std::vector<KernelVersion> versions = versionsOf(catalog, kernel);
    const std::optional<SourceCode> latest =
        versions.empty() ? std::nullopt : candidateSourceOf({catalog, versions[0].runs[0]});
    return latest && isNow(latest->content, latest->neighbours) ? std::nullopt
                                                                : std::optional(attempt);
}

QString removeKernel(const OwnKernel &kernel, const Catalog &catalog)
{
    for (const KernelVersion &version : versionsOf(catalog, kernel)) {
        for (const Row row : version.runs) {
            const Digest baseline =
                Digest::parse(Run(catalog, row).manifest().label(baselineRunLabel))
                    .value_or(Digest());
            for (const Row each : {rowWithDigest(catalog, baseline).value_or(row), row}) {
                const QString entry = Run(catalog, each).libraryFile();
                if (QString failure =
                        QFileInfo::exists(entry) ? Library().remove(entry) : QString();
                    !failure.isEmpty())
                    return failure;
            }
        }
    }
    forgetKernel(kernel);
    return {};
}

} // namespace ks
