#include "models/import/readers.h"

#include "models/base/text.h"
#include "models/import/collect/figures.h"
#include "models/import/collect/result_writer.h"
#include "models/import/text/csv_table.h"

#include <algorithm>

namespace ks::liger {
namespace {

constexpr Tool tool = {"liger-kernel", "Liger-Kernel", "https://github.com/linkedin/Liger-Kernel"};
constexpr std::array numberColumns = {"x_value", "y_value_50", "y_value_20", "y_value_80"};

std::optional<CsvTable> findTable(TextPiece &rest)
{
    return CsvTable::find(rest, QLatin1String("provider"), [](const CsvTable &table) {
        return table.has("kernelname") && table.has("kernelprovider");
    });
}

/// Returns an empty string for a provider that is none of the usual ones.
QString projectOfProvider(const QString &provider)
{
    for (const auto &[start, project] : {std::pair("liger", "Liger-Kernel"),
                                         {"torch", "PyTorch"},
                                         {"huggingface", "Hugging Face Transformers"}}) {
        if (provider.startsWith(start))
            return project;
    }
    return {};
}

class TableReader {
public:
    TableReader(Collector &collector, CsvTable table)
        : m_collector(collector), m_writer(collector, tool), m_table(std::move(table))
    {
    }

    void read(TextPiece rows)
    {
        if (!m_table.hasOnce(m_collector,
                             {"metric_name", "metric_unit", "kernel_operation_mode", "x_name",
                              "x_value", "y_value_50", "extra_benchmark_config_str"}))
            return;
        m_table.forEachRow(rows, m_collector, CsvTable::Faults::Ignored, [this] {
            for (const char *column : numberColumns)
                m_table.formats.noteNumber(cell(column));
            m_table.formats.noteDate(cell("timestamp"));
            if (cell("gpu_name").isEmpty())
                m_origin = Digest::of({m_origin, cell("y_value_50").toStdString()}).toString();
        });
        m_table.forEachRow(rows, m_collector, CsvTable::Faults::Reported, [this] { readRow(); });
        if (m_others > 0)
            m_collector.reportOnFile(
                Severity::Note,
                Text::tr("rows that measure something other than speed: %1").arg(m_others));
    }

private:
    qsizetype columnOf(const char *heading) const
    {
        return m_table.column(CsvTable::nameIn(heading));
    }
    QString cell(const char *heading) const { return m_table.cell(columnOf(heading)); }
    QString required(const char *heading) const { return m_table.required(columnOf(heading)); }

    /// Returns the swept size first, and then the configuration sorted by name.
    std::vector<Parameter> parameters()
    {
        const char *column = "extra_benchmark_config_str";
        const QString swept = required("x_name");
        const std::string text = cell(column).isEmpty() ? "{}" : cell(column).toStdString();
        const JsonValue configuration = m_collector.tryParse({text, m_collector.line()});
        if (!configuration.isObject())
            throw BadRecord{
                column, Text::tr("expected a JSON object, found %1").arg(cell(column).left(80))};
        std::vector<Parameter> all;
        configuration.forEachMember([&](std::string_view name, JsonValue value) {
            if (!value.isNull() || toQString(name) != swept)
                all.push_back({toQString(name), spelled(value)});
        });
        std::ranges::stable_sort(all, {}, &Parameter::name);

        QString value = required("x_value");
        // Some benchmarks sweep over models by name.
        if (std::ranges::none_of(value, [](QChar c) { return c.isLetter() && c.toLower() != 'e'; }))
            value = QString::number(m_table.formats.size(value, "x_value").value_or(0), 'g', 16);
        all.insert(all.begin(), {swept, value});
        return all;
    }

    void readRow()
    {
        if (required("metric_name").toLower() != "speed") {
            ++m_others;
            return;
        }
        const double unit = nanosecondsPer(cell("metric_unit"), "metric_unit");
        const auto time = [&](const char *column) {
            return checkedTime(m_table.formats.number(cell(column), column), unit, column);
        };
        Result result{.timing = {.median = time("y_value_50")},
                      .times = {{"latency", "p20", time("y_value_20")},
                                {"latency", "p80", time("y_value_80")}}};
        if (!result.timing.median) {
            result.status = "incomplete_evidence";
            result.failure = Text::tr("The file has no time for it.");
        }
        const QString name =
            (required("kernel_name") + ' ' + cell("kernel_operation_mode")).trimmed();
        const QString provider = required("kernel_provider");
        const std::vector<Parameter> all = parameters();
        result.subject = m_writer.subject(name, all);
        // The version is Liger-Kernel's, and says nothing about its rivals.
        result.implementation = m_writer.implementation(
            result.subject, provider, provider,
            provider.startsWith("liger") ? cell("liger_version") : QString());
        m_writer.nameProject(result.implementation, projectOfProvider(provider));
        result.protocol =
            m_writer.protocol("cuda_events", "median", "triton_do_bench_cold_cache",
                              "Triton's do_bench, which flushes the L2 cache before each trial.");
        result.environment = m_writer.environment({cell("gpu_name"), m_origin});
        result.externalId = QStringList{QString(name).replace(' ', '/'), provider,
                                        all.front().name + '=' + all.front().value,
                                        shortHash(result.subject.workload.toString() +
                                                  result.environment.toString())}
                                .join('/');
        result.observedAt = m_table.formats.date(cell("timestamp"));
        if (!result.observedAt.isValid() && !cell("timestamp").isEmpty() &&
            !std::exchange(m_warnedOfDate, true))
            m_collector.report(
                Severity::Warning, "timestamp",
                Text::tr("%1 is no date, or day and month could be either way round; such "
                         "dates are left unknown, so write them as 2026-03-05")
                    .arg(cell("timestamp").left(80)));
        m_writer.add(result, {});
    }

    Collector &m_collector;
    ResultWriter m_writer;
    CsvTable m_table;
    std::string m_origin; ///< A hash of the rows that name no GPU.
    int m_others = 0;
    bool m_warnedOfDate = false;
};

} // namespace

bool isTable(std::string_view start)
{
    TextPiece top{start.substr(0, 16'384)};
    return findTable(top).has_value();
}

void readTable(Collector &collector, TextPiece piece)
{
    if (std::optional<CsvTable> table = findTable(piece)) {
        ++collector.result().recognised;
        TableReader(collector, std::move(*table)).read(piece);
    }
}

} // namespace ks::liger
