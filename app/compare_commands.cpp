#include "app/commands.h"

#include "models/analysis/set_comparison.h"
#include "models/import/raw_samples.h"
#include "models/present/format.h"
#include "models/text.h"

#include <nlohmann/json.hpp>

namespace ks::app {
namespace {

QCommandLineOption marginOption()
{
    return {"margin", Text::tr("How far from 1 a ratio still matches. The default is 5."),
            "PERCENT"};
}

double marginOf(const CommandLine &line)
{
    bool valid = false;
    const double percent = line.value("margin").toDouble(&valid);
    valid = valid && percent >= 0 && percent < 100;
    if (line.has("margin") && !valid)
        throw Exit{WrongUsage, Text::tr("--margin takes a percentage from 0 to below 100.")};
    return line.has("margin") ? percent / 100 : defaultMargin;
}

FieldValue digestOf(const std::optional<Run> &run)
{
    return run ? toQString(run->digest().toString()) : FieldValue();
}

void writeJson(const std::vector<RunPair> &pairs)
{
    using Json = nlohmann::ordered_json;
    Json objects = Json::array();
    for (const RunPair &pair : pairs) {
        const std::optional<Ratio> &ratio = pair.comparison.ratio;
        objects.push_back(
            {{"baseline", Json::parse(toJson(digestOf(pair.baseline)))},
             {"candidate", Json::parse(toJson(digestOf(pair.candidate)))},
             {"ratio", ratio ? Json(ratio->value) : Json()},
             {"interval", ratio ? Json({ratio->interval.low, ratio->interval.high}) : Json()},
             {"verdict", codeOf(pair.comparison.verdict)},
             {"reason", pair.comparison.reason.toStdString()}});
    }
    out() << toQString(objects.dump(2)) << '\n';
}

std::vector<FieldValue> exactRow(const RunPair &pair)
{
    std::vector<FieldValue> cells = {digestOf(pair.baseline),
                                     digestOf(pair.candidate),
                                     {},
                                     {},
                                     {},
                                     QString(codeOf(pair.comparison.verdict)),
                                     pair.comparison.reason};
    if (const std::optional<Ratio> &ratio = pair.comparison.ratio)
        std::ranges::copy(std::array{ratio->value, ratio->interval.low, ratio->interval.high},
                          cells.begin() + 2);
    return cells;
}

std::vector<FieldValue> readableRow(const RunPair &pair)
{
    const auto nameOf = [](const std::optional<Run> &run) -> FieldValue {
        if (!run)
            return {};
        QStringList parts = {run->briefImplementationName(), run->gpu()};
        parts.removeAll(QString());
        return parts.join(" · ");
    };
    const auto valueOf = [](const std::optional<Run> &run) -> FieldValue {
        const std::optional<double> value = run ? run->value() : std::nullopt;
        return run && value ? formatValue(*value, run->metric()) : FieldValue();
    };
    QStringList operations;
    for (const std::optional<Run> &run : {pair.baseline, pair.candidate}) {
        if (run && !run->operationName().isEmpty())
            operations << run->operationName();
    }
    operations.removeDuplicates();
    const std::optional<Ratio> &ratio = pair.comparison.ratio;
    return {operations.isEmpty() ? FieldValue() : operations.join(" / "),
            nameOf(pair.baseline),
            valueOf(pair.baseline),
            nameOf(pair.candidate),
            valueOf(pair.candidate),
            ratio ? formatRatio(ratio->value) : FieldValue(),
            QString(codeOf(pair.comparison.verdict)),
            pair.comparison.reason};
}

void writePairs(const std::vector<RunPair> &pairs, OutputFormat format)
{
    if (format == OutputFormat::Json) {
        writeJson(pairs);
        return;
    }
    const bool exact = format == OutputFormat::Csv;
    std::vector<std::vector<FieldValue>> rows(pairs.size());
    std::ranges::transform(pairs, rows.begin(), exact ? exactRow : readableRow);
    using Columns = std::vector<Table::Column>;
    const Columns columns =
        exact ? Columns{{"baseline"}, {"candidate"}, {"ratio"}, {"low"},
                        {"high"},     {"verdict"},   {"reason"}}
              : Columns{{"operation"},   {"baseline"},    {"value", true}, {"candidate"},
                        {"value", true}, {"ratio", true}, {"verdict"},     {"reason"}};
    writeTable(out(), Table::of(columns, std::move(rows)), format);
}

void saySummary(const SetComparison &comparison)
{
    QStringList counts;
    for (const auto &[verdict, count] : comparison.verdicts)
        counts << QString("%1 %2").arg(formatCount(count), codeOf(verdict));
    say(Text::tr("Pairs: %1. Only in BEFORE: %2. Only in AFTER: %3.")
            .arg(counts.isEmpty() ? "0" : counts.join(", "), formatCount(comparison.onlyBaseline),
                 formatCount(comparison.onlyCandidate)));
    if (const std::optional<double> &mean = comparison.geometricMeanRatio) {
        say(Text::tr("Geometric mean of %1 ratios: %2, a speedup of %3.")
                .arg(formatCount(comparison.ratios), formatSignificant(*mean),
                     formatRatio(1 / *mean, 4)));
    }
}

} // namespace

ExitStatus compareCommand(const QStringList &arguments)
{
    const CommandLine line(arguments, Text::tr("Compares runs with the first one named."),
                           "[PATH...] --run ID --run ID...",
                           {CommandLine::runOption(), marginOption(), CommandLine::formatOption(),
                            CommandLine::kernelBenchOption()});
    const QStringList ids = line.values("run");
    if (ids.size() < 2)
        throw Exit{WrongUsage,
                   Text::tr("compare needs --run ID twice or more; the first is the baseline.")};
    const ComparisonRules rules{.margin = marginOf(line)};
    const Inputs inputs(line);
    inputs.sayProblems();

    const Run baseline(*inputs.catalog(), inputs.runNamed(ids.first()));
    std::vector<RunPair> pairs;
    for (const QString &id : ids.mid(1)) {
        const Run candidate(*inputs.catalog(), inputs.runNamed(id));
        pairs.push_back(
            {baseline, candidate, compareRuns(baseline, candidate, rules, rawSamplesOrNone)});
    }
    writePairs(pairs, line.format());
    return inputs.status();
}

ExitStatus diffCommand(const QStringList &arguments)
{
    const CommandLine line(
        arguments, Text::tr("Compares two files or folders, workload by workload."), "BEFORE AFTER",
        {{"fail-on-slower", Text::tr("End with status 1 if any run is slower.")},
         CommandLine::queryOption(),
         marginOption(),
         CommandLine::formatOption(),
         CommandLine::kernelBenchOption()});
    if (line.paths().size() != 2)
        throw Exit{WrongUsage, Text::tr("diff needs two paths: BEFORE and AFTER.")};
    checkQuery(line);
    const ComparisonRules rules{.margin = marginOf(line), .acrossSoftware = true};
    const Inputs before(line, {line.paths().first()});
    const Inputs after(line, {line.paths().last()});
    before.sayProblems();
    after.sayProblems();

    const auto setOf = [&](const Inputs &inputs) {
        return RunSet{*inputs.catalog(), queryRows(line, *inputs.catalog())};
    };
    const SetComparison comparison =
        compareSets(setOf(before), setOf(after), rules, rawSamplesOrNone);
    writePairs(comparison.pairs, line.format());
    out().flush();
    saySummary(comparison);
    if (line.has("fail-on-slower") && comparison.verdicts.contains(Verdict::Slower))
        return Failed;
    return std::max(before.status(), after.status());
}

} // namespace ks::app
