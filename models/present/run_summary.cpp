#include "models/present/run_summary.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/rerun/wordings.h"
#include "models/present/run_details.h"
#include "models/present/run_names.h"
#include "models/rerun/plan/task.h"
#include "models/rerun/result/stored_rerun.h"

#include <QRegularExpression>

namespace ks {
namespace {

/// Words a value divided by a smaller one, in percent until it is twice as large.
QString describeGap(double ratio)
{
    return ratio < 2 ? formatChange(ratio).mid(1) : formatRatio(ratio);
}

std::vector<Cell> rankChipsOf(const Run &run)
{
    if (run.rank() == 0)
        return {{Text::tr("not ranked"), Tone::Bad}};
    if (run.reportedRank() > run.rank())
        return {{Text::tr("rank %1 on its page").arg(run.reportedRank()), Tone::Quiet,
                 Text::tr("The runs that beat it are not loaded.")}};
    if (run.group().ranked == 1)
        return {};
    std::vector<Cell> chips = {
        {Text::tr("rank %1 of %2").arg(formatCount(run.rank()), formatCount(run.group().ranked)),
         run.rank() == 1 ? Tone::Good : Tone::Quiet,
         joinPresent({Text::tr("Among the loaded runs of its group."), run.describeVariant()},
                     " ")}};
    if (run.rank() == 1 && Run(run.catalog(), run.groupMembers()[1]).rank() == 1)
        chips.push_back({Text::tr("tied"), Tone::Quiet});
    else if (const std::optional<double> margin = marginOf(run.group()); margin && run.rank() == 1)
        chips.push_back({Text::tr("%1 ahead").arg(describeGap(*margin)), Tone::Quiet,
                         Text::tr("The next implementation is %1.").arg(formatSpeedup(*margin))});
    else if (const double behind = run.timesBest().value_or(1); run.rank() > 1)
        chips.push_back({Text::tr("%1 behind").arg(describeGap(behind)), Tone::Quiet,
                         Text::tr("It is %1 than the best.").arg(formatSpeedup(behind))});
    return chips;
}

std::vector<Cell> chipsOf(const Run &run)
{
    std::vector<Cell> chips = rankChipsOf(run);
    chips.push_back({codeOf(run.evidence()), run.isLocal() ? Tone::Mine : Tone::Quiet,
                     explain(run.evidence())});
    for (const Flag flag : allFlags) {
        if (run.flags().testFlag(flag) && flag != hiddenFlag)
            chips.push_back({codeOf(flag), Tone::Warning, explain(flag)});
    }
    return chips;
}

Sheet floorOf(const Run &run)
{
    Sheet sheet;
    const std::optional<Floor> floor = run.floor();
    const Datasheet *peaks = run.environment().datasheet;
    if (floor) {
        sheet.rows.push_back(
            {{floor->memoryNs >= floor->computeNs ? Text::tr("Floor, bound by memory")
                                                  : Text::tr("Floor, bound by compute")},
             {formatNanoseconds(floor->ns()), Tone::Normal, describeFloor(run)}});
    } else if (run.nanoseconds()) {
        sheet.rows.push_back(
            {{Text::tr("Speed of light")}, {Text::tr("unknown"), Tone::Quiet, describeFloor(run)}});
    }
    const auto addRate = [&](const QString &label, double Work::*amount, double peak,
                             const QString &unit) {
        const std::optional<double> rate = run.rateOf(amount);
        if (!rate)
            return;
        const DisplayUnit shown = prefixedUnit(*rate, unit);
        const bool namesPeak = peak > 0 && peak < 1e4 * shown.size;
        sheet.rows.push_back(
            {{label},
             {namesPeak ? Text::tr("%1 of %2", "a rate, of the peak")
                              .arg(formatSignificant(*rate / shown.size),
                                   formatSignificant(peak / shown.size) + ' ' + shown.name)
                        : formatWithPrefix(*rate, unit),
              Tone::Normal, Text::tr("The least work that is needed, over the time")}});
    };
    addRate(Text::tr("Bandwidth"), &Work::bytes, floor && peaks ? peaks->bytesPerSecond : 0, "B/s");
    addRate(Text::tr("Compute"), &Work::flops, floor && peaks ? peaks->peak(floor->precision) : 0,
            "FLOP/s");
    return sheet;
}

void addCases(RunSummary &summary, const Run &run)
{
    constexpr std::size_t mostRows = 12, mostSizes = 3;
    const auto [table, shared] = caseTableOf(run);
    if (table.rowCount == 0)
        return;
    const std::span<const Work> work = run.scoredWork();
    const Datasheet *peaks =
        run.floor() && work.size() == table.rowCount ? run.environment().datasheet : nullptr;
    const std::size_t columns = std::min(table.columns.size(), mostSizes + 1);
    for (std::size_t column = 0; column < columns; ++column)
        summary.cases.header.push_back(
            {column == 0 ? Text::tr("Case") : table.columns[column].name});
    if (peaks)
        summary.cases.header.push_back({Text::tr("Floor")});
    for (std::size_t row = 0; row < std::min(table.rowCount, mostRows); ++row) {
        std::vector<Cell> &cells = summary.cases.rows.emplace_back();
        const std::vector<FieldValue> values = table.row(row);
        for (std::size_t column = 0; column < columns; ++column)
            cells.push_back({toText(values[column])});
        if (peaks)
            cells.push_back(
                {formatNanoseconds(Floor::of(work[row], *peaks).value_or(Floor()).ns())});
    }
    const bool isCut = table.rowCount > mostRows || table.columns.size() > columns;
    summary.casesNote =
        joinPresent({shared.isEmpty() ? QString() : Text::tr("In every case: %1.").arg(shared),
                     isCut ? Text::tr("All details lists every case in full.") : QString()},
                    " ");
}

/// Links a well-known licence to its text, and any other to the place that publishes the code.
Cell licenceCell(QString licence, const QString &publisher)
{
    static const QRegularExpression wellKnown(
        R"(\A(MIT|ISC|Zlib|Unlicense|(Apache|BSD|BSL|A?GPL|LGPL|MPL|CC0|CC-BY(-[A-Z]{2})*)-\d[\w.-]*)\z)");
    if (licence.contains(wellKnown))
        return {licence, Tone::Normal, {}, "https://spdx.org/licenses/" + licence + ".html"};
    const QString whole = licence;
    if (licence.startsWith("LicenseRef-"))
        licence = licence.section('-', 1).replace('-', ' ');
    return {licence, Tone::Normal, whole, publisher};
}

std::vector<Cell> licenceRowOf(const Run &run)
{
    const QString publisher = run.text(run.source().url);
    if (const StringId own = run.implementation().licence; own != 0)
        return {{Text::tr("Licence")}, licenceCell(run.text(own), publisher)};
    if (const ArtifactEntry *file = licensedSourceOf(run))
        return {
            {Text::tr("Published under"), Tone::Normal,
             Text::tr("Its author states no licence. These are the terms on which its source is "
                      "published.")},
            licenceCell(run.text(file->licence), file->uri != 0 ? run.text(file->uri) : publisher)};
    if (run.isLocal() || run.source().licence == 0)
        return {{}, {}};
    return {
        {Text::tr("Licence")},
        {Text::tr("not stated"), Tone::Quiet, Text::tr("Ask its author before you use the code.")}};
}

QString harnessOf(const Run &run)
{
    // A task's harness is what a rerun on a GPU would follow, which a CPU run did not.
    if (Method::of(run).value_or(Method()).onCpu)
        return describe(wire::Timer::Wall);
    const TaskHarness harness = RerunTask(run).harness();
    QStringList parts = {harness.timer && !harness.timerIsInDoubt ? describe(*harness.timer)
                                                                  : toQString(harness.timerName)};
    if (harness.cache && !harness.cacheIsAssumed)
        parts << (harness.cache == wire::Cache::Cold ? Text::tr("cold L2") : Text::tr("warm L2"));
    return joinPresent(parts, ", ");
}

Sheet factsOf(const Run &run)
{
    const SourceEntry &source = run.source();
    const QString credit = run.text(source.name != 0 ? source.name : source.slug);
    Sheet sheet{.rows = {{{run.isProfiled() ? Text::tr("Kernel") : Text::tr("Code")},
                          {entryName(run), Tone::Normal, run.implementationName()}},
                         {{Text::tr("Author")}, {run.maker()}},
                         {{Text::tr("Timed")},
                          {run.observedMs() == 0 ? QString() : formatDate(run.observedMs())}},
                         {{Text::tr("Harness")}, {harnessOf(run)}},
                         licenceRowOf(run),
                         {{Text::tr("Reported by")},
                          {run.isLocal() ? QString() : credit, Tone::Normal,
                           joinPresent({run.text(source.attribution), run.text(source.licence)}),
                           run.text(source.url)}},
                         {{Text::tr("Your rerun")}, latestRerunOf(run)},
                         {{Text::tr("Your note")}, {noteOn(run)}}}};
    std::erase_if(sheet.rows, [](const std::vector<Cell> &row) { return row[1].text.isEmpty(); });
    return sheet;
}

} // namespace

RunSummary RunSummary::of(const Run &run)
{
    RunSummary summary{
        .title = run.operationName().isEmpty() ? detailsOf(run).title : run.operationName(),
        .subtitle = describeShape(run),
        .time = {.value = run.value() ? formatValue(run.value().value_or(0), run.metric())
                                      : Text::tr("No time"),
                 .note = joinPresent({describeStatistic(run), run.briefGpu()}),
                 .tone = run.isLocal() ? Tone::Mine : Tone::Normal,
                 .help = formatMeasurement(run.measurement())},
        .chips = chipsOf(run),
        .speedOfLight = run.shareOfLimit(),
        .floor = floorOf(run),
        .facts = factsOf(run)};
    if (run.rank() == 0)
        summary.notices << Text::tr("Not ranked: %1.").arg(run.exclusions().join(", "));
    for (const Remark::Topic topic : {Remark::Topic::Notice, Remark::Topic::Failure}) {
        for (const std::string &notice : run.remarks(topic))
            summary.notices << toQString(notice);
    }
    addCases(summary, run);
    return summary;
}

Cell latestRerunOf(const Run &run)
{
    const Rows reruns = rerunsOf(run.catalog(), run.digest());
    if (reruns.empty())
        return {};
    const Run local(run.catalog(), reruns.front());
    const Method method = Method::of(local).value_or(Method());
    const QString help =
        joinPresent({formatMoment(local.observedMs()) + " UTC", local.briefImplementationName(),
                     local.briefGpu(), method.changedSizes});
    const std::optional<double> ns = local.nanoseconds();
    if (!ns || !local.passed())
        return {Text::tr("failed"), Tone::Bad, help};
    // A time of other work must not stand beside the report's as if it were the same.
    QString text = formatNanoseconds(*ns);
    if (method.onCpu)
        text = Text::tr("ran on the CPU");
    else if (method.isAtAnotherSize() || method.someCases)
        text = Text::tr("ran at another shape");
    else if (local.gpu() != run.gpu())
        text = Text::tr("%1 on %2").arg(text, local.briefGpu());
    return {text, Tone::Mine, help};
}

QString describeStatistic(const Run &run)
{
    const std::optional<ScoreRule> rule = statedRuleOf(run);
    return rule ? describeScoreRule(*rule, run.workload().suiteCases)
                : formatMeasurement(run.measurement()).section(" · ", 1, 1);
}

QString describeScoreRule(ScoreRule rule, std::size_t cases)
{
    return (rule == ScoreRule::Geomean ? Text::tr("geometric mean of %1 cases")
            : rule == ScoreRule::Mean  ? Text::tr("mean of %1 cases")
                                       : Text::tr("the last of %1 cases"))
        .arg(cases);
}

} // namespace ks
