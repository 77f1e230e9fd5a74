#include "models/items/run_columns.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/catalog/query/query_edit.h"
#include "models/present/run_details.h"
#include "models/present/run_names.h"
#include "models/present/run_tables.h"

#include <QRegularExpression>
#include <algorithm>
#include <cmath>

namespace ks {
namespace {

using Subject = QueryTerm::Subject;

struct ColumnSpec {
    const char *title;
    const char *field;
    const char *sample;
    int stretch = 0;
    bool numeric = false;
    Subject subject = Subject::Anywhere; ///< Anywhere means that no query key has these values.
    const char *help = nullptr;
};

// In the order of RunColumn.
// clang-format off
constexpr std::array specs = std::to_array<ColumnSpec>({
    {QT_TRANSLATE_NOOP("Text", "Rank"), "rank", "000/000", 0, true, Subject::Rank,
     QT_TRANSLATE_NOOP("Text", "Among the loaded runs of its comparison group, whatever the search hides")},
    {QT_TRANSLATE_NOOP("Text", "Operation"), "operation", "", 5, false, Subject::Operation},
    {QT_TRANSLATE_NOOP("Text", "Family"), "family", "", 1, false, Subject::Family},
    {QT_TRANSLATE_NOOP("Text", "Shape"), "workload", "", 7, false, Subject::Axis},
    {QT_TRANSLATE_NOOP("Text", "Type"), "dtypes", "", 1, false, Subject::Dtype},
    {QT_TRANSLATE_NOOP("Text", "Implementation"), "implementation", "", 4, false, Subject::Implementation},
    {QT_TRANSLATE_NOOP("Text", "Project"), "project", "", 2},
    {QT_TRANSLATE_NOOP("Text", "Author"), "maker", "", 2, false, Subject::Author,
     QT_TRANSLATE_NOOP("Text", "Or the project, where the implementation names no author")},
    {QT_TRANSLATE_NOOP("Text", "Licence"), "license", "", 0, false, Subject::Licence,
     QT_TRANSLATE_NOOP("Text", "As the implementation states it")},
    {QT_TRANSLATE_NOOP("Text", "Language"), "language", "", 0, false, Subject::Language},
    {QT_TRANSLATE_NOOP("Text", "GPU"), "gpu", "", 1, false, Subject::Gpu},
    {QT_TRANSLATE_NOOP("Text", "Environment"), "environment", "", 2},
    {QT_TRANSLATE_NOOP("Text", "Time"), "latency", "00.0 ms", 0, true, Subject::Latency,
     QT_TRANSLATE_NOOP("Text", "The primary measurement, as the source reported it")},
    {QT_TRANSLATE_NOOP("Text", "Statistic"), "valueStatistic", "mean"},
    {QT_TRANSLATE_NOOP("Text", "Samples"), "samples", "0,000", 0, true},
    {QT_TRANSLATE_NOOP("Text", "Behind"), "timesBest", "+00.0%", 0, true, Subject::Anywhere,
     QT_TRANSLATE_NOOP("Text", "How much longer it takes than the best of its group")},
    {QT_TRANSLATE_NOOP("Text", "Floor (est.)"), "floorNs", "00.0 ms", 0, true, Subject::Anywhere,
     QT_TRANSLATE_NOOP("Text", "An estimate of the least time, from the workload's bytes and FLOPs and the GPU's datasheet")},
    {QT_TRANSLATE_NOOP("Text", "Speed of light"), "percentOfLimit", "00.0%", 0, true, Subject::Anywhere,
     QT_TRANSLATE_NOOP("Text", "An estimate: the floor over the time")},
    {QT_TRANSLATE_NOOP("Text", "Compute"), "flopsPerSecond", "00.0 TFLOP/s", 0, true, Subject::Anywhere,
     QT_TRANSLATE_NOOP("Text", "The least FLOPs that the workload needs, over the time")},
    {QT_TRANSLATE_NOOP("Text", "Bandwidth"), "bytesPerSecond", "00.0 GB/s", 0, true, Subject::Anywhere,
     QT_TRANSLATE_NOOP("Text", "The least bytes that the workload moves, over the time")},
    {QT_TRANSLATE_NOOP("Text", "Timed"), "observedAt", "0000-00-00", 0, true},
    {QT_TRANSLATE_NOOP("Text", "Source"), "source", "", 1, false, Subject::Source},
    {QT_TRANSLATE_NOOP("Text", "Evidence"), "evidence", "reproducible", 0, false, Subject::Evidence},
    {QT_TRANSLATE_NOOP("Text", "Flags"), "flags", "", 1, false, Subject::Flag},
});
// clang-format on

const ColumnSpec &specOf(RunColumn column)
{
    return specs[static_cast<std::size_t>(column)];
}

/// Returns a null string for an unknown value.
QString textOf(const Run &run, RunColumn column)
{
    const FieldValue value = fieldOf(column).valueOf(run);
    const auto *number = std::get_if<double>(&value);
    switch (column) {
    case RunColumn::Rank: return describeRank(run);
    case RunColumn::Workload: return briefShape(run);
    case RunColumn::Dtype: return briefTypes(run);
    case RunColumn::Implementation: return entryName(run);
    case RunColumn::Gpu: return briefMachine(run);
    case RunColumn::Time:
        if (const std::optional<double> amount = run.value())
            return formatValue(*amount, run.metric());
        return {};
    case RunColumn::Statistic:
        if (run.metric().name != "latency")
            return toQString(run.metric().name);
        break;
    case RunColumn::TimesBest:
        // A run that its page ranks lower is not the best, though the better ones are not loaded.
        if (!number || run.reportedRank() > run.rank())
            return {};
        if (*number == 1)
            return Text::tr("best");
        return *number < 2 ? formatChange(*number) : formatRatio(*number);
    case RunColumn::Floor: return number ? "≈" + formatNanoseconds(*number) : QString();
    case RunColumn::Limit: return number ? formatSpeedOfLight(*number / 100) : QString();
    case RunColumn::Observed:
        return run.observedMs() == 0 ? QString() : formatDate(run.observedMs());

    case RunColumn::Flops: return number ? formatWithPrefix(*number, "FLOP/s") : QString();
    case RunColumn::Bandwidth: return number ? formatWithPrefix(*number, "B/s") : QString();
    case RunColumn::Flags: {
        QStringList badges = run.badges();
        badges.removeAll(codeOf(hiddenFlag));
        return badges.join(' ');
    }
    default: break;
    }
    if (const auto *count = std::get_if<std::int64_t>(&value))
        return formatCount(*count);
    return std::holds_alternative<QString>(value) ? std::get<QString>(value) : QString();
}

QStringList toolTipOf(const Run &run, RunColumn column)
{
    QStringList lines;
    switch (column) {
    case RunColumn::Rank:
        if (run.rank() == 0)
            lines << Text::tr("Not ranked: %1.").arg(run.exclusions().join(", "));
        if (run.reportedRank() != 0)
            lines << Text::tr("Its page reported rank %1.").arg(run.reportedRank());
        return lines;
    case RunColumn::Flags:
        if (run.isLocal())
            lines << QString(codeOf(run.evidence())) + ": " + explain(run.evidence());
        if (!run.passed())
            lines << run.status();
        for (const Flag flag : allFlags) {
            if (run.flags().testFlag(flag) && flag != hiddenFlag)
                lines << QString(codeOf(flag)) + ": " + explain(flag);
        }
        return lines;
    case RunColumn::Time:
    case RunColumn::Statistic: return {formatMeasurement(run.measurement())};
    case RunColumn::Floor:
    case RunColumn::Limit: return {describeFloor(run)};
    case RunColumn::Workload: return {run.workloadLabel(), run.text(run.workload().dtypes)};
    case RunColumn::Gpu: return {run.machine(), run.describeVariant()};
    case RunColumn::Evidence: return {explain(run.evidence())};
    case RunColumn::Implementation: return {run.briefImplementationName()};
    default: return {textOf(run, column)};
    }
}

Tone toneOf(const Run &run, RunColumn column)
{
    if (column == RunColumn::Flags && !run.exclusions().isEmpty())
        return Tone::Bad;
    if (column == RunColumn::Flags)
        return Tone::Warning;
    if (column == RunColumn::Time && run.isLocal())
        return Tone::Mine;
    const bool main = column == RunColumn::Rank || column == RunColumn::Operation ||
                      column == RunColumn::Implementation || column == RunColumn::Gpu ||
                      column == RunColumn::Time || column == RunColumn::Limit ||
                      column == RunColumn::Author ||
                      (column == RunColumn::TimesBest && run.rank() > 1);
    return main && run.rank() != 0 ? Tone::Normal : Tone::Quiet;
}

} // namespace

std::vector<RunColumn> allRunColumns()
{
    std::vector<RunColumn> columns;
    columns.reserve(specs.size());
    for (std::size_t index = 0; index < specs.size(); ++index)
        columns.push_back(static_cast<RunColumn>(index));
    return columns;
}

Heading headingOf(RunColumn column)
{
    const ColumnSpec &spec = specOf(column);
    return {Text::tr(spec.title),
            spec.sample,
            spec.stretch,
            spec.numeric,
            spec.help ? Text::tr(spec.help) : QString(),
            column == RunColumn::Limit ? 3 : 0,
            column != RunColumn::Time && column != RunColumn::Implementation};
}

std::vector<Heading> headingsOf(std::span<const RunColumn> columns)
{
    std::vector<Heading> headings(columns.size());
    std::ranges::transform(columns, headings.begin(), headingOf);
    return headings;
}

const Field &fieldOf(RunColumn column)
{
    return *fieldNamed(specOf(column).field);
}

QVariant speedOfLightData(std::optional<double> share, int role)
{
    if (role == Qt::DisplayRole)
        return share ? formatSpeedOfLight(*share) : QString::fromUtf16(unknownMark);
    if (role == ChipRole)
        return share > 1;
    if (role == ToneRole)
        return static_cast<int>(share && *share <= 1 ? Tone::Normal : Tone::Quiet);
    return role == BarRole && share && *share <= 1 ? *share : QVariant();
}

QVariant cellData(const Run &run, RunColumn column, int role)
{
    switch (role) {
    case Qt::DisplayRole: {
        const QString text = textOf(run, column).simplified();
        return text.isEmpty() && column != RunColumn::Flags ? QString::fromUtf16(unknownMark)
                                                            : text;
    }
    case Qt::ToolTipRole: return plainToolTip(toolTipOf(run, column).join('\n').trimmed());
    case Qt::TextAlignmentRole: return Heading{.numeric = specOf(column).numeric}.alignment();
    case ElideMiddleRole:
        return column == RunColumn::Operation || column == RunColumn::Implementation ||
               column == RunColumn::Author || column == RunColumn::Gpu;
    case ToneRole: return static_cast<int>(toneOf(run, column));
    case RunRole: return run.row();
    case BarRole:
    case ChipRole:
        return column == RunColumn::Limit ? speedOfLightData(run.shareOfLimit(), role) : QVariant();
    case RawValueRole: {
        if (const auto number = fieldOf(column).number)
            return std::isnan(number(run)) ? QVariant() : number(run);
        const FieldValue value = fieldOf(column).valueOf(run);
        return std::holds_alternative<double>(value) ? std::get<double>(value) : QVariant();
    }
    default: return {};
    }
}

QStringList termsOf(const Run &run, RunColumn column)
{
    const Subject subject = specOf(column).subject;
    QStringList terms;
    if (subject == Subject::Rank && run.rank() != 0) {
        terms << QString("rank=%1").arg(run.rank());
    } else if (const std::optional<double> ns = run.nanoseconds();
               subject == Subject::Latency && ns) {
        // The time is rounded up, so that the run itself still matches.
        terms << QString("latency<=%1ns").arg(std::ceil(*ns), 0, 'f', 0);
    } else if (subject == Subject::Axis) {
        static const QRegularExpression word(R"(\A\w+\z)");
        for (const Axis &axis : run.axes()) {
            const QString name = run.text(axis.name);
            if (name != "seed" && name.contains(word) && subjectOf(name) == Subject::Axis)
                terms << QString("%1=%2").arg(name).arg(axis.value);
        }
    } else if (subject == Subject::Flag && !run.passed()) {
        terms << exactTerm(Subject::Status, run.status());
    } else {
        // A run can have several flags or dtypes, and the cell means all of them.
        const bool several = subject == Subject::Flag || subject == Subject::Dtype;
        QStringList values = valuesOf(run, subject);
        if (subject == Subject::Flag)
            values.removeAll(codeOf(hiddenFlag));
        for (const QString &value : std::as_const(values))
            terms << (several ? keyOf(subject) + ':' + exactTerm(subject, value).section('=', 1)
                              : exactTerm(subject, value));
    }
    return terms;
}

} // namespace ks
