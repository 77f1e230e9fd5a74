// What KernelIndex's manifests do not say about GPU MODE's leaderboards. The facts are from the
// tasks and harnesses of gpu-mode/reference-kernels, and from gpu-mode/kernelbot's runners.

#include "models/base/text.h"
#include "models/import/gpumode/history.h"
#include "models/import/gpumode/tasks.h"
#include "models/import/problem_set.h"

#include <QRegularExpression>

namespace ks {
namespace {

constexpr const char *gpuModeSlug = "gpumode-kernelbot";

/// Returns a board's name, such as `sort-v2`, or an empty string for any other operation.
QString boardOf(const Operation &operation)
{
    const QString name = operation.name.section(' ', 0, 0);
    return name.startsWith("gpumode-") ? name.section('-', 1) : QString();
}

/// Adds an axis unless the manifest already states it.
void addAxis(Case &to, const std::string &name, std::int64_t value)
{
    if (std::ranges::count(to.axes, name, &Axes::value_type::first) == 0)
        to.axes.emplace_back(name, value);
    std::ranges::sort(to.axes);
}

/// Reads sizes from an id such as `2-m192.320-n3072.3072-k4096.4096`, if only `m` varies in it.
void addGroupSizes(Case &to)
{
    static const QRegularExpression sizes(
        R"(\A\d+-m(\d{1,9}(?:\.\d{1,9}){0,7})-n(\d{1,9})(?:\.\2)*-k(\d{1,9})(?:\.\3)*\z)");
    const QRegularExpressionMatch match = sizes.match(toQString(to.id));
    if (!match.hasMatch())
        return;
    const QStringList rows = match.captured(1).split('.');
    for (int group = 0; group < 8; ++group)
        addAxis(to, "m" + std::to_string(group), rows.value(group).toLongLong());
    addAxis(to, "n", match.captured(2).toLongLong());
    addAxis(to, "k", match.captured(3).toLongLong());
}

/// Reads the kinds of input from an id such as `1-cauchy-nomask`.
void addTriangleInputs(Case &to)
{
    static const QRegularExpression kinds(R"(\A\d+-(normal|cauchy)-(masked|nomask)\z)");
    const QRegularExpressionMatch match = kinds.match(toQString(to.id));
    if (!match.hasMatch())
        return;
    addAxis(to, "cauchy", match.captured(1) == "cauchy" ? 1 : 0);
    addAxis(to, "masked", match.captured(2) == "masked" ? 1 : 0);
}

class GpuModeBoards : public ProblemSet {
public:
    const char *name() const override { return "gpumode"; }
    const char *title() const override { return "GPU MODE"; }

    Publication publication() const override
    {
        return {gpuModeSlug,
                Publication::Host::GitHub,
                "gpu-mode/reference-kernels",
                "f83cb92a534cc67fa98d7e9813e7f8238abdb4e0",
                {"problems"},
                "June 9 Researcher Reciprocity License"};
    }

    wire::Form form() const override { return wire::Form::GpuMode; }

    std::string pathOf(const Operation &operation) const override
    {
        static const QRegularExpression task(
            R"(\Ahttps://github\.com/gpu-mode/reference-kernels/blob/\w+/problems/([\w-]+/[\w-]+)/task\.yml\z)");
        return task.match(operation.sourceUrl).captured(1).toStdString();
    }

    std::optional<ProblemFiles> filesIn(const QString &folder,
                                        const std::string &path) const override
    {
        return gpumode::readTask(folder, toQString(path));
    }

    std::string publishedCase(const ProblemFiles &task, const WantedCase &wanted) const override
    {
        return gpumode::argumentsOf(task, wanted);
    }

    void addHarnessFacts(const Run &run, const Protocol &protocol,
                         HarnessFacts &facts) const override
    {
        const QString board = protocol.harness.starts_with("reference-kernels")
                                  ? boardOf(run.operation())
                                  : QString();
        if (board.isEmpty())
            return;
        gpumode::addHarnessOf(board, run.observedMs(), facts);
        if (board.endsWith("-v2"))
            facts.tf32 = wire::Tf32::Off;
    }

    void addFacts(CatalogBuilder &builder) const override
    {
        Catalog &catalog = builder.catalog();
        std::unordered_map<Index, qint64> lastChanges;
        for (Row row = builder.firstNewRow(); row < catalog.size(); ++row) {
            const Run run(catalog, row);
            if (catalog.strings[run.source().slug] != gpuModeSlug || !run.workload().operation)
                continue;
            const auto [known, isNew] = lastChanges.try_emplace(*run.workload().operation);
            if (isNew)
                known->second = gpumode::lastChangeOf(boardOf(run.operation()));
            if (run.observedMs() > 0 && run.observedMs() < known->second)
                catalog.runs.flags[row] |= Flag::ProblemChanged;
        }
    }

    void completeSuite(const Operation &operation, Workload &suite) const override
    {
        const QString board = boardOf(operation);
        // A task that names no rule is ranked by its last case.
        if (board.endsWith("-v2") && suite.aggregation == "unspecified")
            suite.aggregation = codeOf(ScoreRule::Last);
        if (board == "nvfp4-group-gemm")
            std::ranges::for_each(suite.cases, addGroupSizes);
        if (board == "trimul")
            std::ranges::for_each(suite.cases, addTriangleInputs);
    }

    /// The check of trimul allows 2% of error, which 16-bit products stay within.
    std::optional<Precision> narrowestArithmetic(const Operation &operation) const override
    {
        return boardOf(operation) == "trimul" ? std::optional(Precision::Fp16) : std::nullopt;
    }

    /// The runners ask Modal for `H100!`, which is the SXM card, and for `A100-80GB`, which comes
    /// in two forms. The other names each belong to one card.
    std::optional<QueueCard> cardOf(const Environment &environment) const override
    {
        if (!environment.name.starts_with("gpumode-kernelbot-"))
            return std::nullopt;
        if (environment.product == "NVIDIA H100")
            return QueueCard{"NVIDIA H100 80GB HBM3"};
        if (environment.product == "NVIDIA A100")
            return QueueCard{"NVIDIA A100-SXM4-80GB", false};
        return QueueCard{toQString(environment.product)};
    }
};

} // namespace

const ProblemSet &gpuModeBoards()
{
    static const GpuModeBoards boards;
    return boards;
}

} // namespace ks
