#include "models/present/reports/export.h"

#include "models/base/anonymous.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/plots/plots.h"
#include "models/present/run_tables.h"
#include "models/present/set_summary.h"
#include "models/store/export/manifest_export.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

namespace ks {
namespace {

constexpr std::size_t mostChartsOfAKind = 4;

/// Returns one run for each of the most frequent keys. Runs with an empty key are ignored.
template <typename KeyOf> Rows commonest(const Catalog &catalog, const Rows &rows, KeyOf keyOf)
{
    std::map<QString, std::pair<std::int64_t, Row>> byKey;
    for (const Row row : rows) {
        if (const QString key = keyOf(Run(catalog, row)); !key.isEmpty())
            --byKey.try_emplace(key, 0, row).first->second.first;
    }
    std::set<std::pair<std::int64_t, Row>> sorted;
    for (const auto &entry : byKey)
        sorted.insert(entry.second);
    Rows chosen;
    for (const auto &entry : sorted)
        chosen.push_back(entry.second);
    chosen.resize(std::min(chosen.size(), mostChartsOfAKind));
    return chosen;
}

std::vector<Plot> plotsOf(const Catalog &catalog, const Rows &rows)
{
    std::vector<Plot> plots = {querySpreadPlot(catalog, rows)};
    const auto roofOf = [](const Run &run) {
        return run.shareOfLimit()
                   ? run.environment().datasheet->gpu + (run.workload().work.flops > 0 ? '*' : ' ')
                   : QString();
    };
    for (const Row row : commonest(catalog, rows, roofOf)) {
        Plot &plot = plots.emplace_back(rooflinePlot({catalog, row}, rows));
        plot.selected.reset();
        plot.caption = Text::tr("The roofs are datasheet peaks, and the work is estimated.");
    }
    const auto groupOf = [&](const Run &run) {
        // Among many groups, a few pairs of bars would be an arbitrary choice.
        const std::uint32_t least = rows.size() > 20 ? 3 : 2;
        return run.group().ranked >= least ? QString::number(catalog.runs.group[run.row()])
                                           : QString();
    };
    for (const Row row : commonest(catalog, rows, groupOf))
        plots.push_back(rankingPlot({catalog, Run(catalog, row).groupMembers().front()}, 10));
    return plots;
}

Table withoutFileNames(Table table)
{
    const auto found = std::ranges::find(table.columns, "file", &Table::Column::name);
    if (found == table.columns.end())
        return table;
    table.row = [plain = table.row, place = found - table.columns.begin()](std::size_t row) {
        std::vector<FieldValue> cells = plain(row);
        cells[place] = hiddenFileName(std::get<QString>(cells[place]));
        return cells;
    };
    return table;
}

QString withoutFileTerms(QString query)
{
    static const QRegularExpression term(R"(\bfile([:=])("[^"]*"?|\S+))",
                                         QRegularExpression::CaseInsensitiveOption);
    return query.replace(term, "file\\1…");
}

Report reportOn(const Catalog &catalog, const Rows &rows, const QString &title,
                const QString &query)
{
    Report report{withoutIdentity(title)};
    if (!query.trimmed().isEmpty())
        report.paragraphs << Text::tr("Query: %1").arg(withoutPaths(withoutFileTerms(query)));
    report.topics = {sourcesTopic(catalog, rows), flagsTopic(catalog, rows)};
    return report;
}

bool endsIn(const QString &path, const QString &pattern)
{
    return path.contains(
        QRegularExpression("\\." + pattern + "\\z", QRegularExpression::CaseInsensitiveOption));
}

bool isSubmission(const QString &path)
{
    return endsIn(path, "ya?ml");
}

} // namespace

bool isManifestLines(const QString &path)
{
    return endsIn(path, "jsonl(\\.zst)?");
}

QString writeText(const QString &path,
                  const std::function<void(QTextStream &, OutputFormat)> &write)
{
    const std::optional<OutputFormat> format = exportFormatOf(path);
    if (!format)
        return Text::tr("%1 must end in .csv, .md, .json or .html.").arg(path);
    return writeWhole(path, [&](QIODevice &file) {
        QTextStream out(&file);
        write(out, *format);
    });
}

std::optional<OutputFormat> exportFormatOf(const QString &path)
{
    static const std::map<QString, OutputFormat> formats = {{"csv", OutputFormat::Csv},
                                                            {"md", OutputFormat::Markdown},
                                                            {"json", OutputFormat::Json},
                                                            {"html", OutputFormat::Html}};
    const auto found = formats.find(QFileInfo(path).suffix().toLower());
    return found == formats.end() ? std::nullopt : std::optional(found->second);
}

QString whyNotExportable(const QString &path)
{
    return exportFormatOf(path) || isManifestLines(path) || isSubmission(path)
               ? QString()
               : Text::tr("%1 must end in .jsonl, .jsonl.zst, .yaml, .csv, .md, .json or .html.")
                     .arg(path);
}

QString whyNotWritable(const QString &path, const Catalog &catalog)
{
    const std::filesystem::path target = path.toStdString();
    const auto isTarget = [&](const QString &other) {
        std::error_code missing;
        return std::filesystem::equivalent(target, other.toStdString(), missing);
    };
    const auto isInput = [&](const InputFile &file) {
        return !file.unrelated && isTarget(file.path);
    };
    if (QFileInfo::exists(path) && (std::ranges::any_of(catalog.files, isInput) ||
                                    std::ranges::any_of(catalog.sideFiles, isTarget)))
        return Text::
            tr("%1 is one of the files that were read, so it is not replaced. Choose another name.")
                .arg(path);
    // QSaveFile writes beside the file, and leaves nothing behind unless it is committed.
    QSaveFile trial(path);
    return trial.open(QIODevice::WriteOnly)
               ? QString()
               : Text::tr("Cannot write %1: %2").arg(path, trial.errorString());
}

QString exportRuns(const QString &path, const Catalog &catalog, const Rows &rows,
                   const QString &query, PlotRenderer render, QStringList &remarks,
                   WithSource source)
{
    if (rows.empty())
        return Text::tr("There is no run to export, so nothing was written.");
    if (QString refusal = whyNotWritable(path, catalog); !refusal.isEmpty())
        return refusal;
    if (isManifestLines(path))
        return exportManifestLines(path, catalog, rows, remarks, source);
    if (isSubmission(path))
        return exportSubmission(path, catalog, rows, remarks);
    if (!exportFormatOf(path))
        return whyNotExportable(path);
    return writeText(path, [&](QTextStream &out, OutputFormat format) {
        const Table table = withoutFileNames(runTable(catalog, rows, format));
        if (format != OutputFormat::Html) {
            writeTable(out, table, format);
            return;
        }
        Report report = reportOn(catalog, rows, Text::tr("GPU kernel timings"), query);
        report.paragraphs << Text::tr("%1 of %2 loaded runs, as their sources reported them. A "
                                      "rank is among all the loaded runs of its group.")
                                 .arg(formatCount(std::ssize(rows)), formatCount(catalog.size()));
        if (std::ranges::any_of(rows, [&](Row row) { return Run(catalog, row).isLocal(); }))
            report.paragraphs << Text::tr(
                "Runs marked local are reruns, which no source has published.");
        report.plots = plotsOf(catalog, rows);
        report.topics.push_back({Text::tr("Runs"), table});
        writeReport(out, report, render);
    });
}

QString exportComparison(const QString &path, const SetComparison &comparison, const QString &title,
                         const QString &query, PlotRenderer render)
{
    Rows rows;
    const Catalog *catalog = nullptr;
    for (const RunPair &pair : comparison.pairs) {
        for (const std::optional<Run> &run : {pair.baseline, pair.candidate}) {
            if (run) {
                catalog = &run->catalog();
                rows.push_back(run->row());
            }
        }
    }
    if (!catalog)
        return Text::tr("There is no run to export, so nothing was written.");
    if (QString refusal = whyNotWritable(path, *catalog); !refusal.isEmpty())
        return refusal;
    return writeText(path, [&](QTextStream &out, OutputFormat format) {
        if (format != OutputFormat::Html) {
            writePairs(out, comparison.pairs, format);
            return;
        }
        Report report = reportOn(*catalog, rows, title, query);
        const SetSummary summary = SetSummary::of(comparison);
        report.figures = summary.figures;
        report.paragraphs << summary.note;
        report.plots = {scatterPlot(comparison), speedupPlot(comparison)};
        report.topics.push_back({Text::tr("Pairs"), readablePairTable(comparison.pairs)});
        writeReport(out, report, render);
    });
}

} // namespace ks
