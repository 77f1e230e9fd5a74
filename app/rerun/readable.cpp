// Prints reruns and their plans for people, with each fact once.

#include "app/rerun/parts.h"

#include "models/base/format.h"
#include "models/base/kernel_name.h"
#include "models/manifest/writing.h"
#include "models/present/kernels/kernel_facts.h"
#include "models/present/rerun/result_text.h"
#include "models/rerun/result/local_manifests.h"
#include "models/rerun/run/inspection.h"

#include <sys/stat.h>
#include <unistd.h>

namespace ks::app {
namespace {

/// A rerun with what has been worked out about it.
struct Judged {
    explicit Judged(const RerunEntry &of)
        : entry(&of), summary(RerunSummary::of(of.outcome)), assessment(explain(of.task, summary))
    {
    }

    /// Some of a suite's cases have no score.
    bool hasTime() const
    {
        return summary.hasTime() && (!summary.isScore() || !summary.method.someCases);
    }
    QString timeLabel() const
    {
        if (entry->outcome.onCpu())
            return Text::tr("CPU run");
        return entry->task.report() ? Text::tr("rerun") : Text::tr("time");
    }

    const RerunEntry *entry;
    RerunSummary summary;
    Explanation assessment;
};

/// Whether the reader of the output has seen the messages too, as on a terminal.
bool outputHasMessages()
{
    struct stat output = {}, errors = {};
    return fstat(STDOUT_FILENO, &output) == 0 && fstat(STDERR_FILENO, &errors) == 0 &&
           output.st_dev == errors.st_dev && output.st_ino == errors.st_ino;
}

void addAll(Section &section, const Section &more)
{
    for (const Section::Entry &entry : more.entries)
        section.add(entry.label, entry.text);
}

void dropLabel(Section &section, const QString &label)
{
    std::erase_if(section.entries,
                  [&](const Section::Entry &entry) { return entry.label == label; });
}

void writeFilled(const std::vector<Section> &sections)
{
    for (const Section &section : sections) {
        if (!section.entries.empty())
            writeSection(section);
    }
}

/// Spells out the shape also where it is that of the report.
QString shapeOf(const RerunTask &task, const RerunPlan &plan)
{
    const std::optional<Run> &report = task.report();
    const bool isReported = report && plan.changedSizes().empty() && !plan.atTodaysSize;
    return joinPresent(
        {isReported ? report->workloadLabel() : QString(), describeSize(task, plan)});
}

/// A candidate is measured against its baseline, so its report gets a section of its own.
std::vector<Section> resultSections(const Judged &rerun)
{
    const auto &[entry, summary, assessment] = rerun;
    Section result{Text::tr("Result")};
    Section report{assessment.followsRerun ? Text::tr("Against the earlier rerun")
                                           : Text::tr("Against the report")};
    Section &against = assessment.againstBaseline ? report : result;
    const QString speedup =
        assessment.ratio ? describeRatio({assessment.ratio->value},
                                         assessment.followsRerun ? Text::tr("the earlier rerun")
                                                                 : Text::tr("the report"))
                         : QString();
    // A speedup with no verdict says less than each side's speed of light, so it comes later.
    if (assessment.obstacles.empty())
        against.add(Text::tr("speedup"), speedup);
    addAll(result, describeHeadline(summary, assessment));
    if (!summary.hasTime())
        result.add(Text::tr("status"), toQString(wire::toWord(entry->outcome.status)));
    if (rerun.hasTime())
        result.add(rerun.timeLabel(), formatMeasurement(summary.measurement));
    if (const std::optional<RerunPlan> &plan = entry->outcome.plan)
        result.add(Text::tr("shape"), shapeOf(entry->task, *plan));
    addAll(result, describeVersions(entry->versions));
    addAll(result, describeStanding(summary, assessment));
    if (const std::optional<RerunPlan> &plan = entry->outcome.plan; plan && summary.passed()) {
        if (const std::optional<wire::Survey> &survey = plan->cases.front().survey)
            result.add(Text::tr("least work"),
                       describeWork(plan->cases.front().work, survey->unknownOperator));
    }
    if (const std::optional<NearRun> &nearest = entry->nearest)
        result.add(Text::tr("nearest published"),
                   describeNearest(*nearest) + " --run " +
                       toQString(nearest->run.digest().toString()).mid(digestPrefix.size(), 8));
    if (entry->isKept && entry->candidate)
        result.add(
            Text::tr("kept as"),
            "--run " +
                toQString(digestOf(manifestsOfRerun(entry->task, entry->outcome)["run"]).toString())
                    .mid(digestPrefix.size(), 8));
    if (const std::optional<Placement> &place = assessment.placement;
        place && !place->obstacles.empty() && place->obstacles == assessment.obstacles)
        dropLabel(result, Text::tr("ranking"));
    if (const std::optional<Run> &checked = entry->task.report())
        against.add(assessment.followsRerun ? Text::tr("earlier rerun") : Text::tr("reported"),
                    detailsOf(*checked).measurement);
    against.add(Text::tr("speedup"), speedup);
    if (assessment.verdict)
        against.add(Text::tr("verdict"), codeOf(*assessment.verdict));
    if (summary.passed() || !outputHasMessages())
        against.add(Text::tr("reason"), assessment.briefReason);
    return {result, report};
}

/// Gives each kernel's resources, or what changed in them. A long list is left to `inspect`.
std::vector<Section> machineCodeSections(const RerunEntry &entry)
{
    constexpr std::size_t mostKernels = 4;
    const Inspected now = Inspected::of(entry.outcome);
    const std::vector<const InspectedKernel *> partners =
        partnersOf(now.kernels, entry.kernelsBefore);
    std::vector<Section> sections;
    for (std::size_t i = 0; i < std::min(now.kernels.size(), mostKernels); ++i) {
        const QString name = shortKernelName(toQString(now.kernels[i].name()));
        sections.push_back(resourcesOf(now.kernels[i]));
        sections.back().title = Text::tr("Machine code of %1 for %2")
                                    .arg(name, toQString(now.kernels[i].architecture()));
        if (partners[i])
            sections.push_back(changeSection(*partners[i], now.kernels[i],
                                             Text::tr("What changed in %1").arg(name)));
    }
    Section rest{Text::tr("Machine code")};
    if (now.kernels.size() > mostKernels)
        rest.add({}, Text::tr("Further kernels, which kernelscope inspect lists: %1.")
                         .arg(now.kernels.size() - mostKernels));
    for (const QString &note : eachInWords(now.notes))
        rest.add({}, note);
    sections.push_back(rest);
    return sections;
}

/// Gives all that follows the result, but for the plan.
std::vector<Section> detailSections(const Judged &rerun)
{
    const RerunOutcome &outcome = rerun.entry->outcome;
    std::vector<Section> sections = describeExtras(outcome);
    sections.push_back(describeDifferences(rerun.assessment));
    if (!rerun.summary.method.changedSizes.isEmpty())
        dropLabel(sections.back(), describe(Difference::Topic::Size));
    sections.push_back(describeOutcome(rerun.entry->task, outcome));
    std::erase(sections.back().entries, Section::Entry{Text::tr("note"), rerun.assessment.reason});
    if (outcome.plan) {
        for (const Section::Entry &planned : describePlan(rerun.entry->task, *outcome.plan).entries)
            std::erase(sections.back().entries, planned);
    }
    return sections;
}

/// After a rerun, the plan leaves out the estimate of its duration and what the result has said.
Section planSection(const RerunEntry &entry, bool dryRun)
{
    if (!entry.outcome.plan || (!dryRun && !entry.outcome.device))
        return {};
    Section plan = describePlan(entry.task, *entry.outcome.plan);
    for (const QString &lack : entry.lacks)
        plan.add(Text::tr("lacks"), lack);
    if (dryRun)
        return plan;
    dropLabel(plan, Text::tr("shape"));
    dropLabel(plan, Text::tr("duration"));
    const RerunSummary summary = RerunSummary::of(entry.outcome);
    for (const CaseSummary &each : summary.cases) {
        if (summary.isScore() && each.meanNs > 0)
            dropLabel(plan, Text::tr("case %1").arg(each.number));
    }
    return plan;
}

void writeOne(const RerunEntry &entry, bool dryRun)
{
    if (dryRun && entry.outcome.plan) {
        writeSection(planSection(entry, true));
        writeFilled(describeExtras(entry.outcome));
        writeFilled(machineCodeSections(entry));
        return;
    }
    const Judged rerun(entry);
    writeFilled(resultSections(rerun));
    writeFilled(machineCodeSections(entry));
    writeFilled(detailSections(rerun));
    writeFilled({planSection(entry, false)});
}

/// Gives a size's row of a range's table, with the headings as labels.
std::vector<Section::Entry> rowOfRange(const RerunEntry &entry, const RerunPlan &plan, bool dryRun)
{
    const std::optional<wire::Memory> memory = peakMemoryOf(plan.cases);
    const Section::Entry shape = {Text::tr("Shape"), plan.method().rangeStep};
    const Section::Entry peak = {Text::tr("Peak memory"),
                                 memory ? formatBytes(memory->peakBytes()) : QString()};
    if (dryRun) {
        const std::optional<Duration> duration = totalDurationOf(plan.cases);
        return {shape,
                peak,
                {Text::tr("Duration (est.)"),
                 duration ? formatNanoseconds(duration->ns, 2) : QString()},
                {Text::tr("Note"), plan.fits() == false ? Text::tr("does not fit") : QString()}};
    }
    const Judged rerun(entry);
    const std::optional<Ratio> &ratio = rerun.assessment.againstBaseline;
    const std::optional<Verdict> &verdict = rerun.assessment.baselineVerdict;
    const std::optional<double> &share = rerun.assessment.localShare;
    return {shape,
            {entry.outcome.onCpu() ? Text::tr("CPU run") : Text::tr("Time"),
             rerun.hasTime() ? formatMeasurement(rerun.summary.measurement) : QString()},
            {Text::tr("Speedup"), ratio ? formatSpeedup(ratio->value) : QString()},
            {Text::tr("Verdict"), verdict ? codeOf(*verdict) : QString()},
            {Text::tr("Speed of light (est.)"), share ? formatSpeedOfLight(*share) : QString()},
            peak};
}

/// A column that is empty for every size is left out.
Table tableOfRange(const std::vector<const RerunEntry *> &steps, bool dryRun)
{
    std::vector<std::vector<Section::Entry>> cells;
    for (const RerunEntry *step : steps) {
        if (const std::optional<RerunPlan> &plan = step->outcome.plan)
            cells.push_back(rowOfRange(*step, *plan, dryRun));
    }
    std::vector<Table::Column> columns;
    std::vector<std::vector<FieldValue>> rows(cells.size());
    for (std::size_t column = 0; column < cells.front().size(); ++column) {
        if (std::ranges::all_of(cells, [&](const auto &row) { return row[column].text.isEmpty(); }))
            continue;
        columns.push_back({cells.front()[column].label});
        for (std::size_t row = 0; row < cells.size(); ++row)
            rows[row].push_back(textOrNone(cells[row][column].text));
    }
    return Table::of(columns, std::move(rows));
}

/// Joins the sections of one title. A line that holds for only some sizes starts with its size.
std::vector<Section> joinSteps(const std::vector<std::pair<QString, Section>> &parts,
                               std::size_t steps)
{
    std::vector<Section> joined;
    for (const auto &[step, section] : parts) {
        auto target = std::ranges::find(joined, section.title, &Section::title);
        if (target == joined.end())
            target = joined.insert(target, {section.title});
        for (const Section::Entry &entry : section.entries) {
            const auto hasIt = [&entry, title = target->title](const auto &part) {
                return part.second.title == title &&
                       std::ranges::count(part.second.entries, entry) > 0;
            };
            const bool isShared = std::cmp_equal(std::ranges::count_if(parts, hasIt), steps);
            const Section::Entry line = {entry.label,
                                         isShared ? entry.text : step + ": " + entry.text};
            std::vector<Section::Entry> &lines = target->entries;
            if (std::ranges::count(lines, line) > 0)
                continue;
            const auto last =
                std::ranges::find(lines.rbegin(), lines.rend(), line.label, &Section::Entry::label);
            lines.insert(last == lines.rend() ? lines.end() : last.base(), line);
        }
    }
    return joined;
}

void writeRange(const std::vector<const RerunEntry *> &steps, bool dryRun)
{
    out() << '\n';
    writeTable(out(), tableOfRange(steps, dryRun), OutputFormat::Table);
    std::vector<std::pair<QString, Section>> parts;
    for (const RerunEntry *step : steps) {
        std::vector<Section> sections = describeExtras(step->outcome);
        if (!dryRun) {
            const Judged rerun(*step);
            sections = resultSections(rerun);
            // The table has these.
            for (const QString &label :
                 {rerun.timeLabel(), Text::tr("shape"), Text::tr("speed of light")})
                dropLabel(sections.front(), label);
            std::ranges::copy(detailSections(rerun), std::back_inserter(sections));
        }
        for (Section &section : sections)
            parts.emplace_back(stepOf(step->outcome), std::move(section));
    }
    writeFilled(joinSteps(parts, steps.size()));
    Section plan = planSection(*steps.back(), dryRun);
    plan.title = Text::tr("Plan, with the figures of %1").arg(stepOf(steps.back()->outcome));
    dropLabel(plan, Text::tr("shape"));
    writeFilled({plan});
}

} // namespace

QString stepOf(const RerunOutcome &outcome)
{
    return outcome.plan ? outcome.plan->method().rangeStep.section(' ', 0, 0) : QString();
}

void writeRerunsInWords(const std::vector<RerunEntry> &entries, bool dryRun)
{
    std::vector<std::vector<const RerunEntry *>> blocks;
    std::map<std::pair<Digest, std::string>, std::size_t> ranges;
    for (const RerunEntry &entry : entries) {
        const std::size_t block =
            stepOf(entry.outcome).isEmpty()
                ? blocks.size()
                : ranges
                      .try_emplace(
                          {entry.task.digest(), entry.candidate.value_or(Candidate()).name},
                          blocks.size())
                      .first->second;
        blocks.resize(std::max(blocks.size(), block + 1));
        blocks[block].push_back(&entry);
    }
    for (const std::vector<const RerunEntry *> &block : blocks) {
        const RerunTask &task = block.front()->task;
        const std::optional<Run> &report = task.report();
        const RunDetails details = report ? detailsOf(*report) : RunDetails();
        out() << (&block == blocks.data() ? "" : "\n")
              << printable(
                     joinPresent({report ? details.title + " · " + details.subtitle : task.name(),
                                  toQString(block.front()->candidate.value_or(Candidate()).name)}))
              << '\n';
        if (block.size() > 1)
            writeRange(block, dryRun);
        else
            writeOne(*block.front(), dryRun);
    }
}

} // namespace ks::app
