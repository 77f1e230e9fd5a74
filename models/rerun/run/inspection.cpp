#include "models/rerun/run/inspection.h"

#include "cuda/system/process.h"
#include "models/rerun/engines/engine.h"
#include "models/rerun/plan/neighbours.h"
#include "models/rerun/result/stored_rerun.h"
#include "models/store/fetch/source_code.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ks {
namespace {

/// Asking the driver's tool is far quicker than starting CUDA.
std::string architectureHere()
{
    const QString capability = toQString(system::outputOf(
        {"nvidia-smi", "--query-gpu=compute_cap", "--format=csv,noheader", "--id=0"}));
    const QRegularExpressionMatch match =
        QRegularExpression(R"(^(\d+)\.(\d)\s*$)").match(capability);
    return match.hasMatch() ? ("sm_" + match.captured(1) + match.captured(2)).toStdString()
                            : usualArchitecture;
}

bool isCudaFile(const QString &name)
{
    return name.endsWith(".cu", Qt::CaseInsensitive) || name.endsWith(".cuh", Qt::CaseInsensitive);
}

bool isCudaVersion(const Run &run)
{
    return kernelOf(run) && isCudaFile(run.implementationName());
}

/// Returns the architecture that the run had, if it names one of NVIDIA's.
std::string architectureOfRun(const Run &run)
{
    const QString stated = toQString(run.manifestOf(run.environment()).architecture);
    return QRegularExpression(R"(^sm_\d+)").match(stated).captured().toStdString();
}

Expected<wire::Request> requestForGenerated(const Run &run, const InspectOptions &options)
{
    RerunOptions wanted{
        .schedule = options.schedule, .architecture = options.architecture, .engine = "native"};
    const std::optional<StoredRerun> stored = StoredRerun::of(run);
    if (const std::optional<Method> method = Method::of(run)) {
        if (!wanted.schedule && method->kind <= Method::Kind::Fused)
            wanted.schedule =
                method->kind == Method::Kind::Fused ? Schedule::Fused : Schedule::Unfused;
        wanted.readSizes(method->changedSizes.split(' ', Qt::SkipEmptyParts));
    }
    const Expected<RerunPlan> plan = planRerun(stored ? stored->checked : run, wanted);
    if (!plan)
        return plan.error();
    return plan->engine->emitRequest(*plan, {}).value_or(wire::Request());
}

} // namespace

NamedSources namedSources(const std::string &name, const std::string &source,
                          const wire::SourceFiles &neighbours)
{
    NamedSources all = {{name, source}};
    all.insert(all.end(), neighbours.begin(), neighbours.end());
    return all;
}

NamedSources sourcesOfVersion(const Run &local)
{
    const std::optional<SourceCode> code = candidateSourceOf(local);
    return code ? namedSources(code->fileName.toStdString(), code->content, code->neighbours)
                : NamedSources();
}

Inspected Inspected::keptFor(const Run &run)
{
    return {kernelsKeptFor(run), sourcesOfVersion(run)};
}

Inspected Inspected::of(const RerunOutcome &outcome)
{
    Inspected inspected{.notes = outcome.codeNotes};
    for (const wire::MachineCode &code : outcome.machineCode)
        inspected.kernels.push_back({code});
    if (const std::optional<Candidate> own = outcome.plan ? outcome.plan->candidate : std::nullopt)
        inspected.sources = namedSources(own->name, own->source, own->neighbours);
    return inspected;
}

bool canInspect(const Run &run)
{
    return hasKeptKernels(run) || isCudaVersion(run) ||
           (!kernelOf(run) && run.engines().contains("native"));
}

InspectionJob::InspectionJob(QObject *parent) : QObject(parent)
{
    connect(&m_runner, &RunnerProcess::progressed, this, [this](const wire::Message &message) {
        if (const auto *code = std::get_if<wire::MachineCode>(&message))
            m_inspected.kernels.push_back({*code});
        if (const auto *warning = std::get_if<wire::Warning>(&message);
            warning && std::ranges::count(m_inspected.notes, warning->notice, &Fact::notice) == 0)
            m_inspected.notes.emplace_back(warning->notice);
    });
    connect(&m_runner, &RunnerProcess::finished, this, &InspectionJob::conclude);
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, [this] { Q_EMIT finished(m_inspected, m_failure); });
}

void InspectionJob::cancel()
{
    m_soon.stop();
    m_runner.cancel();
    m_inspected = {};
}

void InspectionJob::start(const QString &path, const InspectOptions &options)
{
    cancel();
    m_ifEmpty = options.architecture.empty() || isCudaFile(path)
                    ? Text::tr("It has no kernel. A template is compiled only where it is used.")
                    : Text::tr("It has no kernel for %1.").arg(toQString(options.architecture));
    wire::Request request;
    if (isCudaFile(path)) {
        Expected<SourceTree> tree = readWithNeighbours(path);
        if (!tree)
            return finishSoon(tree.error());
        const std::string name = QFileInfo(path).fileName().toStdString();
        m_inspected.sources = namedSources(name, tree->source, tree->neighbours);
        request.kernel = {name, std::move(tree->source), std::move(tree->neighbours)};
    } else if (QFile file(path); !QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return finishSoon(Text::tr("It is no file that can be read."));
    } else {
        if (options.architecture.empty())
            m_ifEmpty = Text::tr("It has no kernel.");
        request.inspection.file =
            QFile::encodeName(QFileInfo(path).absoluteFilePath()).toStdString();
    }
    ask(std::move(request), options);
}

void InspectionJob::start(const Run &run, const InspectOptions &options)
{
    cancel();
    m_inspected = Inspected::keptFor(run);
    const bool wantsOther = isCudaVersion(run) && !options.architecture.empty() &&
                            options.architecture != architectureOfRun(run);
    if (!m_inspected.kernels.empty() && !wantsOther)
        return finishSoon({});
    m_inspected.kernels.clear();
    InspectOptions own = options;
    if (own.architecture.empty())
        own.architecture = architectureOfRun(run);
    if (own.architecture.empty())
        own.architecture = architectureHere();
    if (const std::optional<SourceCode> code =
            isCudaVersion(run) ? candidateSourceOf(run) : std::nullopt) {
        m_ifEmpty = Text::tr("It has no kernel.");
        m_inspected.notes = {
            Text::tr("This was compiled just now, and may differ from what was timed.")};
        return ask(
            {.kernel = wire::Kernel{code->fileName.toStdString(), code->content, code->neighbours}},
            own);
    }
    if (run.isProfiled())
        return finishSoon(Text::tr("Its profile has only times."));
    if (kernelOf(run))
        return finishSoon(Text::tr("The library has no machine code for this version. Triton and "
                                   "PyTorch compile kernels only in a run on a GPU."));
    const Expected<wire::Request> request = requestForGenerated(run, own);
    if (!request)
        return finishSoon(request.error());
    m_ifEmpty = Text::tr("This plan has no generated kernel: its steps are libraries' calls or "
                         "fixed kernels.");
    m_inspected.notes = {
        Text::tr("These are the kernels that KernelScope generates for this workload in the %1 "
                 "schedule. They are not a report's code, and leave out libraries' calls.")
            .arg(toQString(wire::toWord(request->schedule)))};
    ask(*request, own);
}

void InspectionJob::ask(wire::Request request, const InspectOptions &options)
{
    const std::string file = request.inspection.file;
    request.command = wire::Command::Inspect;
    request.inspection = options.details;
    request.inspection.file = file;
    request.architecture =
        options.architecture.empty() && file.empty() ? architectureHere() : options.architecture;
    if (!options.details.filter.empty())
        m_ifEmpty =
            Text::tr("No kernel's name has \"%1\" in it.").arg(toQString(options.details.filter));
    m_runner.start(request, options.toolLimit);
}

void InspectionJob::conclude(const RunnerAnswer &answer)
{
    const auto *failure = std::get_if<RerunFailure>(&answer);
    if (failure && failure->fact.notice.code == "candidate-did-not-compile")
        m_inspected.log =
            toQString(failure->fact.notice.arguments.back()).split('\n', Qt::SkipEmptyParts);
    if (m_inspected.kernels.empty())
        m_inspected.notes.clear();
    finishSoon(failure ? failure->fact : m_inspected.kernels.empty() ? m_ifEmpty : Fact());
}

void InspectionJob::finishSoon(const Fact &failure)
{
    m_failure = failure;
    m_soon.start(0);
}

} // namespace ks
