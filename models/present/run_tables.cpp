#include "models/present/run_tables.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/kernels/kernel_facts.h"
#include "models/store/library/kernel_records.h"

#include <nlohmann/json.hpp>

namespace ks {
namespace {

FieldValue valueOf(const std::optional<Run> &run)
{
    const std::optional<double> value = run ? run->value() : std::nullopt;
    return run && value ? formatValue(*value, run->metric()) : FieldValue();
}

std::vector<FieldValue> readableRow(const Run &run)
{
    const std::optional<double> share = run.shareOfLimit();
    return {toQString(run.digest().toString()).mid(std::ssize(digestPrefix), 12),
            textOrNone(describeRank(run)),
            textOrNone(run.operationName()),
            textOrNone(run.implementationName()),
            textOrNone(run.machine()),
            valueOf(run),
            fieldNamed("valueStatistic")->valueOf(run),
            share ? formatSpeedOfLight(*share) : FieldValue(),
            textOrNone(run.workloadLabel()),
            run.badges()};
}

/// Joins the two runs' texts with a slash, or gives one text if they agree.
FieldValue ofBoth(const RunPair &pair, const std::function<QString(const Run &)> &textOf)
{
    QStringList texts;
    for (const std::optional<Run> &run : {pair.baseline, pair.candidate})
        texts << (run ? textOf(*run) : QString());
    texts.removeAll(QString());
    texts.removeDuplicates();
    return textOrNone(texts.join(" / "));
}

std::vector<FieldValue> readableRow(const RunPair &pair)
{
    const auto nameOf = [&](const std::optional<Run> &run) -> FieldValue {
        if (!run)
            return {};
        return joinPresent({run->markedName(), run->gpu(), pair.detail});
    };
    const std::optional<Ratio> &ratio = pair.comparison.ratio;
    return {ofBoth(pair, &Run::operationName),
            ofBoth(pair, &Run::workloadLabel),
            nameOf(pair.baseline),
            valueOf(pair.baseline),
            nameOf(pair.candidate),
            valueOf(pair.candidate),
            ratio ? formatSpeedup(ratio->value) : FieldValue(),
            QString(codeOf(pair.comparison.verdict)),
            pair.comparison.reason};
}

constexpr std::array keysOfASide = {"operation", "workload", "implementation",
                                    "gpu",       "value",    "unit"};

std::vector<FieldValue> exactRow(const RunPair &pair)
{
    const auto digestOf = [](const std::optional<Run> &run) {
        return run ? toQString(run->digest().toString()) : FieldValue();
    };
    const std::optional<Ratio> &ratio = pair.comparison.ratio;
    const Interval *interval = ratio && ratio->interval ? &*ratio->interval : nullptr;
    std::vector<FieldValue> cells = {digestOf(pair.baseline),
                                     digestOf(pair.candidate),
                                     ratio ? ratio->value : FieldValue(),
                                     interval ? interval->low : FieldValue(),
                                     interval ? interval->high : FieldValue(),
                                     QString(codeOf(pair.comparison.verdict)),
                                     pair.comparison.reason};
    for (const std::optional<Run> &run : {pair.baseline, pair.candidate}) {
        const Run *known = run ? &*run : nullptr;
        for (const char *key : keysOfASide)
            cells.push_back(known ? fieldNamed(key)->valueOf(*known) : FieldValue());
    }
    cells.push_back(textOrNone(pair.detail));
    return cells;
}

std::vector<Table::Column> exactColumns()
{
    std::vector<Table::Column> columns = {{"baseline"}, {"candidate"}, {"ratio"}, {"low"},
                                          {"high"},     {"verdict"},   {"reason"}};
    for (const char *side : {"baseline.", "candidate."}) {
        for (const char *key : keysOfASide)
            columns.push_back({QString(side) + key});
    }
    columns.push_back({"detail"});
    return columns;
}

struct PairValues {
    FieldValue baseline, candidate, unit;
};

/// Gives times in nanoseconds, and other values as they are. All three are unknown where no one
/// unit holds both values, as for a time and a count of bytes.
PairValues valuesInOneUnit(const RunPair &pair)
{
    PairValues values;
    QString shared;
    for (const auto &[run, cell] :
         {std::pair(&pair.baseline, &values.baseline), {&pair.candidate, &values.candidate}}) {
        const Run *known = *run ? &**run : nullptr;
        const std::optional<double> value = known ? known->value() : std::nullopt;
        if (!value)
            continue;
        const std::optional<double> ns = known->nanoseconds();
        const QString unit = ns ? "ns" : toQString(known->metric().unit);
        if (std::holds_alternative<double>(values.baseline) && unit != shared)
            return {};
        shared = unit;
        *cell = ns.value_or(*value);
    }
    values.unit = textOrNone(shared);
    return values;
}

nlohmann::ordered_json changesJsonOf(const RunPair &pair)
{
    nlohmann::ordered_json object = {{"metrics", nullptr}, {"findings", nullptr}};
    if (const std::optional<std::array<InspectedKernel, 2>> kernels = onlyKernelsOf(pair)) {
        const KernelChanges changes = KernelChanges::between(kernels->front(), kernels->back());
        object["metrics"] = metricChangesJson(changes);
        object["findings"] =
            nlohmann::ordered_json::parse(toJson(findingsOf(changes, kernels->back())));
    }
    return object;
}

/// The JSON is written by hand, as `interval` is a pair of numbers, which a Table cannot hold.
void writePairsAsJson(QTextStream &out, const std::vector<RunPair> &pairs)
{
    const auto jsonOf = [](const FieldValue &value) {
        return printableJson(toQString(toJson(value)));
    };
    out << '[';
    for (const RunPair &pair : pairs) {
        const std::vector<FieldValue> cells = exactRow(pair);
        const auto cell = [&](std::size_t index) { return jsonOf(cells[index]); };
        const auto named = [&](const char *key) {
            return jsonOf(ofBoth(pair, [&](const Run &run) {
                const FieldValue value = fieldNamed(key)->valueOf(run);
                return std::holds_alternative<QString>(value) ? std::get<QString>(value)
                                                              : QString();
            }));
        };
        const PairValues values = valuesInOneUnit(pair);
        out << (&pair == pairs.data() ? "\n" : ",\n")
            << QString(
                   R"({"baseline":%1,"candidate":%2,"ratio":%3,"interval":%4,"verdict":%5,"reason":%6,)"
                   R"("operation":%7,"workload":%8,"detail":%9,)")
                   .arg(cell(0), cell(1), cell(2),
                        pair.comparison.ratio && pair.comparison.ratio->interval
                            ? '[' + cell(3) + ',' + cell(4) + ']'
                            : "null",
                        cell(5), cell(6), named("operation"), named("workload"),
                        cell(cells.size() - 1))
            << QString(R"("baselineValue":%1,"candidateValue":%2,"unit":%3,)")
                   .arg(jsonOf(values.baseline), jsonOf(values.candidate), jsonOf(values.unit))
            << printableJson(toQString(changesJsonOf(pair).dump()).mid(1));
    }
    out << (pairs.empty() ? "]\n" : "\n]\n");
}

} // namespace

std::optional<std::array<InspectedKernel, 2>> onlyKernelsOf(const RunPair &pair)
{
    if (!pair.baseline || !pair.candidate || !hasKeptKernels(*pair.baseline) ||
        !hasKeptKernels(*pair.candidate))
        return std::nullopt;
    InspectedKernels before = kernelsKeptFor(*pair.baseline),
                     after = kernelsKeptFor(*pair.candidate);
    if (before.size() != 1 || after.size() != 1)
        return std::nullopt;
    return std::array{std::move(before.front()), std::move(after.front())};
}

QString describeRank(const Run &run)
{
    if (run.rank() == 0)
        return {};
    return run.reportedRank() > run.rank()
               ? Text::tr("%1 (page)").arg(run.reportedRank())
               : QString("%1/%2").arg(run.rank()).arg(run.group().ranked);
}

Table fieldTable(const Catalog &catalog, const Rows &rows, std::vector<const Field *> fields)
{
    std::vector<Table::Column> columns;
    columns.reserve(fields.size());
    for (const Field *field : fields)
        columns.push_back({field == fieldNamed("latency") ? "latencyNs" : field->key});
    return {columns, rows.size(), [&, fields = std::move(fields)](std::size_t row) {
                std::vector<FieldValue> cells;
                cells.reserve(fields.size());
                for (const Field *field : fields)
                    cells.push_back(field->valueOf({catalog, rows[row]}));
                return cells;
            }};
}

Table runTable(const Catalog &catalog, const Rows &rows, OutputFormat format)
{
    if (isForScripts(format)) {
        std::vector<const Field *> all;
        for (const Field &field : runFields())
            all.push_back(&field);
        return fieldTable(catalog, rows, all);
    }
    return {{{Text::tr("ID")},
             {Text::tr("Rank"), true},
             {Text::tr("Operation")},
             {Text::tr("Implementation")},
             {Text::tr("GPU")},
             {Text::tr("Time"), true},
             {Text::tr("Statistic")},
             {Text::tr("Speed of light (est.)"), true},
             {Text::tr("Shape")},
             {Text::tr("Flags")}},
            rows.size(),
            [&](std::size_t row) { return readableRow(Run(catalog, rows[row])); }};
}

Table readablePairTable(const std::vector<RunPair> &pairs)
{
    return {{{Text::tr("Operation")},
             {Text::tr("Shape")},
             {Text::tr("Baseline")},
             {Text::tr("Time"), true},
             {Text::tr("Candidate")},
             {Text::tr("Time"), true},
             {Text::tr("Speedup"), true},
             {Text::tr("Verdict")},
             {Text::tr("Reason")}},
            pairs.size(),
            [&](std::size_t row) { return readableRow(pairs[row]); }};
}

void writePairs(QTextStream &out, const std::vector<RunPair> &pairs, OutputFormat format)
{
    if (format == OutputFormat::Json) {
        writePairsAsJson(out, pairs);
    } else if (format == OutputFormat::Csv) {
        writeTable(
            out,
            {exactColumns(), pairs.size(), [&](std::size_t row) { return exactRow(pairs[row]); }},
            format);
    } else {
        writeTable(out, readablePairTable(pairs), format);
    }
}

} // namespace ks
