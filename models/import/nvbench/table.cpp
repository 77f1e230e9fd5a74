// NVBench's CSV, rewritten as its JSON so that both give the same runs.

#include "models/import/readers.h"

#include "models/base/text.h"
#include "models/import/collect/figures.h"
#include "models/import/text/csv_table.h"

#include <QRegularExpression>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

namespace ks::nvbench {
namespace {

using nlohmann::json;

std::optional<CsvTable> findStates(TextPiece &rest)
{
    return CsvTable::find(rest, QLatin1String("skipped"), [](const CsvTable &table) {
        return table.has("benchmark") && table.has("devicename") && table.has("skipped");
    });
}

/// Maps the columns that are read to their summaries' tags. `Samples` and `Noise` occur twice, and
/// belong to the time beside them.
std::map<qsizetype, std::string> tagsOf(const CsvTable &table)
{
    std::map<qsizetype, std::string> tags;
    const QStringList &headings = table.headings();
    const auto nameAt = [&](qsizetype column) { return CsvTable::nameIn(headings.value(column)); };
    const std::string cold = table.has("gputime") ? "nv/cold/" : "nv/cpu_only/";
    for (qsizetype i = table.column("skipped") + 1; i < headings.size(); ++i) {
        const QString name = nameAt(i);
        if (name == "samples")
            tags[i] = (nameAt(i + 1) == "batchgpu" ? "nv/batch/" : cold) + "sample_size";
        else if (name == "batch" && nameAt(i - 1) == "batchgpu")
            tags[i] = "nv/batch/sample_size";
        else if (name == "cputime" || name == "gputime")
            tags[i] = cold + "time/" + name.left(3).toStdString() + "/mean";
        else if (name == "noise" && nameAt(i - 1).endsWith("putime"))
            tags[i] = cold + "time/" + nameAt(i - 1).left(3).toStdString() + "/stdev/relative";
        else if (name == "batchgpu")
            tags[i] = "nv/batch/time/gpu/mean";
        else if (name == "elems")
            tags[i] = cold + "bw/item_rate";
        else if (name == "globalmembw")
            tags[i] = cold + "bw/global/bytes_per_second";
    }
    return tags;
}

bool isNumeral(const QString &cell)
{
    static const QRegularExpression numeral(
        R"(^-?\d+([ ']\d{3})*([.,]\d*)?([.,]\d{3})*([eE][-+]?\d+)?$)");
    return cell.contains(numeral);
}

class StateTable {
public:
    StateTable(Collector &collector, CsvTable table)
        : m_collector(collector), m_table(std::move(table))
    {
    }

    void read(TextPiece rows)
    {
        m_table.forEachRow(rows, m_collector, CsvTable::Faults::Ignored, [this] { survey(); });
        m_table.forEachRow(rows, m_collector, CsvTable::Faults::Reported, [this] { addState(); });
        JsonParser parser;
        readResultFile(m_collector, parser.parse(m_document.dump()));
    }

private:
    bool isSkipped() const
    {
        return m_table.cell(m_skipped).compare("yes", Qt::CaseInsensitive) == 0;
    }
    QString benchmark() const { return m_table.cell(m_table.column("benchmark")); }

    /// The file does not say which columns are axes. The first benchmark's stand before `Skipped`,
    /// and those of later ones among the summaries, which a skipped state lacks.
    void survey()
    {
        m_first = m_first.value_or(benchmark());
        for (qsizetype i = 0; i < m_table.headings().size(); ++i) {
            static const QRegularExpression wholeNumber(
                R"(^-?(\d+|[1-9]\d{0,2}(\W\d{3})+)([.,]0*)?$)");
            const QString cell = m_table.cell(i);
            if (m_tags.contains(i))
                m_table.formats.noteNumber(cell);
            if (i > m_skipped && benchmark() == m_first && !cell.isEmpty())
                m_summaries.insert({{}, i});
            if (isSkipped() && cell.isEmpty())
                m_summaries.insert({benchmark(), i});
            if (isNumeral(cell) && !cell.contains(wholeNumber))
                m_fractional.insert({benchmark(), i});
        }
    }

    bool isAxis(qsizetype column) const
    {
        static const QStringList summaries = {"bwutil", "bwpeak", "noise"};
        const QString &heading = m_table.headings()[column];
        if (column <= m_table.column("devicename") || column == m_skipped ||
            m_table.cell(column).isEmpty() || heading.endsWith(" (pow2)"))
            return false;
        return column < m_skipped || (!m_tags.contains(column) && !heading.endsWith(')') &&
                                      !summaries.contains(CsvTable::nameIn(heading)) &&
                                      !m_summaries.contains({{}, column}) &&
                                      !m_summaries.contains({benchmark(), column}));
    }

    void addState()
    {
        const std::string name = m_table.required(m_table.column("benchmark")).toStdString();
        m_table.required(m_skipped);
        const std::optional<std::int64_t> device = m_table.whole(m_table.column("device"));
        json state = {{"is_skipped", isSkipped()}};
        QStringList description;
        if (device) {
            state["device"] = *device;
            description << QString("Device=%1").arg(*device);
        }
        for (qsizetype i = 0; i < m_table.headings().size(); ++i) {
            if (!isAxis(i))
                continue;
            const QString &heading = m_table.headings()[i];
            const bool isPower = m_table.headings().value(i - 1) == heading + " (pow2)" &&
                                 !m_table.cell(i - 1).isEmpty();
            const std::optional<double> number =
                isNumeral(m_table.cell(i)) ? m_table.number(i) : std::nullopt;
            const bool isFloat = number && (m_fractional.contains({benchmark(), i}) ||
                                            *number != std::floor(*number));
            const QString value =
                number ? QString::number(*number, 'g', isFloat ? 15 : 17) : m_table.cell(i);
            description << heading + '=' + (isPower ? m_table.cell(i - 1) : value);
            state["axis_values"].push_back({{"name", heading.toStdString()},
                                            {"type", isFloat ? "float64" : "string"},
                                            {"value", value.toStdString()}});
        }
        state["name"] = description.join(' ').toStdString();
        for (const auto &[column, tag] : m_tags) {
            std::optional<double> figure = m_table.number(column);
            if (tag.ends_with("/mean"))
                checkedTime(figure, 1e9, m_table.headings()[column]);
            if (const auto count = tag.ends_with("_size") ? m_table.whole(column) : std::nullopt)
                figure = static_cast<double>(*count);
            if (figure)
                state["summaries"].push_back(
                    {{"tag", tag},
                     {"data", json::array({{{"name", "value"}, {"value", *figure}}})}});
        }
        if (device && m_devices.insert(*device).second)
            m_document["devices"].push_back(
                {{"id", *device},
                 {"name", m_table.cell(m_table.column("devicename")).toStdString()}});
        m_document["benchmarks"].push_back({{"name", name}, {"states", json::array({state})}});
    }

    Collector &m_collector;
    CsvTable m_table;
    qsizetype m_skipped = m_table.column("skipped");
    std::map<qsizetype, std::string> m_tags = tagsOf(m_table);
    std::optional<QString> m_first;
    /// These hold (benchmark, column) pairs. An empty name stands for all benchmarks.
    std::set<std::pair<QString, qsizetype>> m_summaries, m_fractional;
    std::set<std::int64_t> m_devices;
    json m_document = json::object();
};

} // namespace

bool isTable(std::string_view start)
{
    TextPiece top{start.substr(0, 65'536)};
    return findStates(top).has_value();
}

void readTable(Collector &collector, TextPiece piece)
{
    if (std::optional<CsvTable> table = findStates(piece)) {
        ++collector.result().recognised;
        StateTable(collector, std::move(*table)).read(piece);
    }
}

} // namespace ks::nvbench
