#include "models/present/rerun/kernel_report.h"

#include "models/base/format.h"
#include "models/manifest/writing.h"
#include "models/present/rerun/headline.h"
#include "models/present/rerun/result_text.h"
#include "models/present/run_names.h"

namespace ks {
namespace {

/// Takes the kernels of the first of these runs that has any.
std::shared_ptr<const Inspected> inspectedOf(const Catalog &catalog, const Rows &runs)
{
    const auto kept =
        std::ranges::find_if(runs, [&](Row row) { return hasKeptKernels({catalog, row}); });
    return std::make_shared<Inspected>(
        Inspected::keptFor({catalog, kept == runs.end() ? runs.front() : *kept}));
}

/// Returns the runs of a version that are most like this one: of its workload and on its machine.
Rows runsLike(const Run &run, const KernelVersion &version)
{
    Rows rows = version.runs;
    std::ranges::stable_sort(rows, std::greater(), [&](Row row) {
        const Run other(run.catalog(), row);
        const bool isAlike =
            other.workload().digest == run.workload().digest && other.gpu() == run.gpu();
        return std::tuple(isAlike, isAlike && hasKeptCounters(other), row == run.row());
    });
    return rows;
}

void describeAttempt(KernelReport &report, const KernelReport::Attempt &attempt,
                     const std::shared_ptr<const Inspected> &latest, const QString &nameOfLatest)
{
    const bool hasErrors = attempt.status == wire::Status::CompileError;
    VersionEntry entry{0, Text::tr("Now"), {}, {Text::tr("not measured"), Tone::Quiet}};
    if (attempt.compiles || hasErrors) {
        entry.time =
            hasErrors ? Cell{Text::tr("did not build"), Tone::Bad} : Cell{Text::tr("compiles")};
        report.figures = {{Text::tr("Compiler"),
                           hasErrors ? Text::tr("✗ Errors") : Text::tr("✓ Compiles"),
                           Text::tr("for %1").arg(usualArchitecture),
                           hasErrors ? Tone::Bad : Tone::Good,
                           {},
                           true},
                          {Text::tr("Check and time"), Text::tr("Need a GPU"),
                           Text::tr("Choose a machine that has one"), Tone::Quiet}};
    }
    report.versions.insert(report.versions.begin(), entry);
    report.reason = {attempt.reason, attempt.compiles ? Tone::Quiet : Tone::Bad};
    report.log = attempt.log;
    // Without a GPU no version is kept, so an edit is set against the one before it.
    const bool followsEdit = attempt.compiled && attempt.compiledBefore;
    const auto older = std::make_shared<Inspected>(followsEdit ? *attempt.compiledBefore : *latest);
    const auto newer =
        std::make_shared<Inspected>(attempt.compiled ? *attempt.compiled : Inspected());
    NamedSources &before = older->sources, &after = newer->sources = attempt.sources;
    for (const auto &file : attempt.problemSources) {
        if (!isMentionedIn({attempt.reason}, file.first) || std::ranges::count(after, file) > 0)
            continue;
        after.push_back(file);
        before.resize(before.empty() ? 0 : before.size() + 1, file);
    }
    report.insight = {newer, older, entry.name,
                      followsEdit ? Text::tr("the last save") : nameOfLatest,
                      report.log + report.reason.text.split('\n')};
}

/// Names the published run that the kernel is to beat, if that is open.
QString describeTarget(const Catalog &catalog, const OwnKernel &kernel)
{
    const std::optional<Row> row = rowWithDigest(catalog, kernel.subject);
    const std::optional<double> ns = row ? Run(catalog, *row).nanoseconds() : std::nullopt;
    if (!row || !ns)
        return {};
    const Run target(catalog, *row);
    return Text::tr("to beat: %1 on %2, by %3")
        .arg(formatNanoseconds(*ns), target.gpu(), target.implementationName());
}

/// Reads one stored run of a version, and words it.
class VersionReporter {
public:
    VersionReporter(KernelReport &report, const Run &run, double margin)
        : m_report(report), m_run(run), m_margin(margin),
          m_summary(RerunSummary::of(run).value_or(RerunSummary()))
    {
        const std::optional<StoredRerun> stored = StoredRerun::of(run);
        m_explanation =
            explain(stored ? RerunTask(stored->checked) : RerunTask(run.catalog(), run.workload()),
                    m_summary, margin);
    }

    std::optional<double> floorNs() const
    {
        return m_explanation.localFloor ? std::optional(m_explanation.localFloor->ns())
                                        : std::nullopt;
    }

    void describe(const std::optional<OtherVersion> &other, const QString &name,
                  const QString &otherName)
    {
        m_report.details = logOf(m_run);
        if (!m_summary.hasTime()) {
            m_report.figures = {checkFigure(),
                                {Text::tr("Time"), Text::tr("None"),
                                 m_summary.passed() ? Text::tr("Triton's interpreter only checks")
                                                    : Text::tr("Only a right kernel is timed"),
                                 Tone::Quiet}};
            m_report.reason = {m_explanation.reason, m_summary.passed() ? Tone::Quiet : Tone::Bad};
            for (const Section::Entry &entry : m_report.details.entries) {
                if (entry.label == Text::tr("compiler"))
                    m_report.log << entry.text;
            }
            return;
        }
        addFigures(other, otherName);
        if (other) {
            addChanges({m_run.catalog(), other->row}, *other, name, otherName);
            m_report.reason = {describeDrift(*other), Tone::Warning};
        }
        addContext();
    }

private:
    Figure checkFigure() const
    {
        const std::optional<double> error = m_run.manifest().largestError;
        const QString note =
            error ? Text::tr("largest error %1").arg(*error, 0, 'g', 2) : QString();
        if (m_summary.passed())
            return {Text::tr("Check"), Text::tr("✓ Correct"), note};
        return {Text::tr("Check"),
                m_run.status().startsWith("incorrect") ? Text::tr("✗ Wrong") : Text::tr("✗ Failed"),
                note,
                Tone::Bad,
                {},
                true};
    }

    void addFigures(const std::optional<OtherVersion> &other, const QString &otherName)
    {
        std::vector<Figure> &figures = m_report.figures;
        const auto addRatio = [&](const QString &label, const Ratio &ratio,
                                  std::optional<Verdict> verdict, double ns) {
            Figure figure = ratioFigure(label, ratio, verdict);
            figure.help = figure.note;
            figure.note = formatNanoseconds(ns) + " → " + formatNanoseconds(m_summary.meanNs());
            figure.note.replace(' ', QChar::Nbsp);
            if (verdict == Verdict::Inconclusive)
                figure.note.prepend(Text::tr("inconclusive") + " · ");
            figures.push_back(figure);
        };
        if (other)
            addRatio(Text::tr("Against %1").arg(otherName), other->ratio, other->verdict,
                     other->ns);
        if (const std::optional<Ratio> &ratio = m_explanation.againstBaseline;
            ratio && m_summary.baseline)
            addRatio(m_summary.baselineKind == Method::Kind::Reference
                         ? Text::tr("Against the reference")
                     : m_summary.baselineKind == Method::Kind::Replay
                         ? Text::tr("Against the reported code")
                         : Text::tr("Against our implementation"),
                     *ratio, m_explanation.baselineVerdict, m_summary.baseline->value.value_or(0));
        const std::optional<Floor> &floor = m_explanation.localFloor;
        if (!other || !floor)
            figures.push_back(rerunFigure(m_summary));
        if (floor)
            figures.push_back(
                {Text::tr("Speed of light (est.)"),
                 formatSpeedOfLight(m_explanation.localShare.value_or(0)),
                 (floor->memoryNs >= floor->computeNs ? Text::tr("floor %1, bound by memory")
                                                      : Text::tr("floor %1, bound by arithmetic"))
                     .arg(formatNanoseconds(floor->ns()))});
        figures.push_back(checkFigure());
    }

    void addChanges(const Run &earlier, const OtherVersion &other, const QString &name,
                    const QString &otherName)
    {
        const RerunSummary before = RerunSummary::of(earlier).value_or(RerunSummary());
        Sheet &sheet = m_report.insight.times;
        sheet.header = {{Text::tr("What changed")}, {otherName}, {name}, {Text::tr("Change")}};
        const auto addTimes = [&](const QString &label, std::optional<double> old,
                                  std::optional<double> now, Tone tone = Tone::Normal) {
            if (old > 0 && now > 0)
                sheet.rows.push_back({{label},
                                      {formatNanoseconds(old.value_or(0))},
                                      {formatNanoseconds(now.value_or(0))},
                                      {formatChange(now.value_or(0) / old.value_or(1)), tone}});
        };
        const bool matches = other.verdict == Verdict::Matches;
        addTimes(m_summary.isScore() ? Text::tr("Score") : Text::tr("Mean"), before.meanNs(),
                 m_summary.meanNs(),
                 matches ? Tone::Normal : ratioFigure({}, other.ratio, other.verdict).tone);
        addTimes(Text::tr("Median"), before.measurement.median, m_summary.measurement.median);
        addTimes(Text::tr("Baseline, timed in turns with each"),
                 before.baseline.value_or(Measurement()).value,
                 m_summary.baseline.value_or(Measurement()).value, Tone::Quiet);
        sheet.rows.push_back({{Text::tr("Samples")},
                              {formatCount(before.measurement.samples.value_or(0))},
                              {formatCount(m_summary.measurement.samples.value_or(0))},
                              {}});
    }

    void addContext()
    {
        const Catalog &catalog = m_run.catalog();
        const auto add = [&](const QString &label, const QString &text) {
            if (!text.isEmpty())
                m_report.context.rows.push_back({{label, Tone::Quiet}, {text}});
        };
        add(Text::tr("Ranking"), m_explanation.standing);
        if (!isOfOwnProblem(catalog, m_run.workload()))
            return;
        Rows compiled;
        for (const KernelVersion &version :
             versionsOf(catalog, {subjectOf(m_run), compiledReference}))
            compiled.insert(compiled.end(), version.runs.begin(), version.runs.end());
        if (const std::optional<OtherVersion> other = standingAgainst(m_run, compiled, m_margin))
            add(Text::tr("Against %1").arg(compiledReference),
                joinPresent({describeRatio(other->ratio,
                                           Text::tr("its %1").arg(formatNanoseconds(other->ns))),
                             describeDrift(*other)}));
        Texts labels = m_run.manifestOf(m_run.workload()).labels;
        add(Text::tr("Least work"),
            describeWork(m_run.workload().work, labels[unknownOperatorLabel]));
        if (const std::optional<NearRun> near = nearestPublished(
                catalog, {labels[operatorsLabel]}, m_run.workload().work, m_run.gpu())) {
            add(Text::tr("Nearest published"), describeNearest(*near));
            m_report.nearest = near->run.row();
        }
    }

    KernelReport &m_report;
    Run m_run;
    double m_margin;
    RerunSummary m_summary;
    Explanation m_explanation;
};

} // namespace

KernelReport KernelReport::of(const Catalog &catalog, const OwnKernel &kernel,
                              const std::optional<Attempt> &attempt, const Choice &choice)
{
    const std::vector<KernelVersion> versions = versionsOf(catalog, kernel);
    KernelReport report{.subtitle = kernel.problem.isEmpty()
                                        ? describeTarget(catalog, kernel)
                                        : Text::tr("for %1").arg(kernel.problem.section('/', -1)),
                        .versions = entriesOf(catalog, versions, choice.margin)};
    auto shown = std::ranges::find_if(versions, [&](const KernelVersion &version) {
        return std::ranges::count(version.runs, choice.run) > 0;
    });
    const auto nameOf = [](const KernelVersion &version) {
        return QString("v%1").arg(version.number);
    };
    if (attempt) {
        KernelReport now = report;
        describeAttempt(now, *attempt,
                        versions.empty() ? std::make_shared<Inspected>()
                                         : inspectedOf(catalog, versions[0].runs),
                        versions.empty() ? QString() : nameOf(versions[0]));
        if (shown == versions.end())
            return now;
        report.versions = now.versions;
    }
    if (versions.empty())
        return report;
    const Run run(catalog, shown == versions.end() ? versions[0].runs[0] : choice.run.value_or(0));
    shown = shown == versions.end() ? versions.begin() : shown;
    report.shown = (shown - versions.begin()) + (attempt ? 1 : 0);
    report.subtitle = joinPresent({Text::tr("for %1").arg(run.operationName()), describeShape(run),
                                   describeTarget(catalog, kernel)});

    auto base = std::ranges::find(versions, choice.against, &KernelVersion::number);
    if (base == versions.end() || base == shown) {
        base = std::find_if(shown + 1, versions.end(), [&](const KernelVersion &version) {
            return standingAgainst(run, version.runs, choice.margin).has_value();
        });
        base = base == versions.end() ? shown + 1 : base;
    }
    const bool hasBase = base != versions.end();
    report.against = hasBase ? base->number : 0;
    const std::optional<OtherVersion> other =
        hasBase ? standingAgainst(run, base->runs, choice.margin) : std::nullopt;
    VersionReporter reporter(report, run, choice.margin);
    reporter.describe(other, nameOf(*shown), hasBase ? nameOf(*base) : QString());
    if (hasBase && !other && run.rank() > 0)
        report.reason = {
            Text::tr("%1 has no time for this problem, shape, device and way of timing.")
                .arg(nameOf(*base)),
            Tone::Quiet};
    const auto timed = std::ranges::find_if(versions, [&](const KernelVersion &version) {
        return Run(catalog, version.runs[0]).rank() > 0;
    });
    report.trend =
        versionsPlot(run.rank() > 0 || timed == versions.end() ? run : Run(catalog, timed->runs[0]),
                     versions, reporter.floorNs());
    report.insight = {inspectedOf(catalog, runsLike(run, *shown)),
                      hasBase ? inspectedOf(catalog, runsLike(run, *base)) : nullptr,
                      nameOf(*shown),
                      hasBase ? nameOf(*base) : QString(),
                      report.log + report.reason.text.split('\n'),
                      run.workload().work.isKnown() ? run.workload().work.bytes : 0,
                      report.insight.times};
    return report;
}

} // namespace ks
