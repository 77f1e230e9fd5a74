// Finds the profilers' tables in a file. A file may have several, with the tool's messages, the
// program's output and tables of other things between them.

#include "models/import/readers.h"

#include "models/base/text.h"
#include "models/import/collect/figures.h"
#include "models/import/profilers/table_kind.h"

#include <QRegularExpression>

namespace ks::profilers {
namespace {

constexpr std::array tableKinds = {&computeDetails, &computeRaw,   &computeSummary, &systemsTrace,
                                   &systemsSummary, &rocprofTrace, &rocprofSummary};

const TableKind *kindOf(const CsvTable &table)
{
    const auto *found = std::ranges::find_if(
        tableKinds, [&](const TableKind *kind) { return kind->matches(table); });
    return found == tableKinds.end() ? nullptr : *found;
}

bool isOfAProfiler(const CsvTable &table)
{
    return kindOf(table) != nullptr;
}

/// Every header has one of these, and looking for them is quicker than taking a line apart.
constexpr std::array headerWords = {QLatin1String("name"), QLatin1String("category")};

bool mayBeHeader(std::string_view line)
{
    return std::ranges::any_of(headerWords, [&](QLatin1String word) {
        return QLatin1String(QByteArrayView(line)).contains(word, Qt::CaseInsensitive);
    });
}

bool hasFigure(const QStringList &cells)
{
    return std::ranges::any_of(cells, [](const QString &cell) {
        return !cell.isEmpty() && cell.front().isDigit() && cell.back().isDigit();
    });
}

/// Recognises the header of a table about something other than kernels, such as API calls.
bool isOtherHeader(const QStringList &cells)
{
    static const QStringList usual = {"time",     "totaltime", "total",          "start",
                                      "duration", "count",     "starttimestamp", "pid"};
    return cells.size() > 2 && std::ranges::any_of(cells, [](const QString &cell) {
               return usual.contains(CsvTable::nameIn(cell));
           });
}

/// Recognises the messages that the profilers themselves print.
bool isMessage(std::string_view line)
{
    static const QRegularExpression start(
        R"(^\W*(==\w+==|\*\* |\[\d+/\d+\]|(Processing|Running|Generating|Exporting|Using|Executing) |(NOTICE|SKIPPED|WARNING):))");
    return toQString(line.substr(0, 40)).contains(start);
}

class TablesReader : public PieceReader {
public:
    explicit TablesReader(Collector &collector) : m_collector(collector) {}

    void read(TextPiece &text, bool isEnd) override
    {
        // A quoted cell may go on in the next piece.
        constexpr std::size_t margin = std::size_t{64} * 1024;
        while (text.text.size() > (isEnd ? 0 : margin) && !m_collector.hasTooManyFaults())
            readLine(text, isEnd);
    }

    void finish() override
    {
        closeTable();
        bool hasKernels = false;
        for (auto &[profiler, profile] : m_profiles) {
            hasKernels |= !profile.isEmpty();
            profile.write();
        }
        if (!hasKernels && !m_profiles.empty() && m_collector.result().faults == 0)
            m_collector.reportOnFile(Severity::Warning, Text::tr("the profile has no kernels"));
    }

private:
    void readLine(TextPiece &text, bool isEnd)
    {
        TextPiece from = text;
        const TextPiece line = TextPiece(text).takeLine();
        if (!m_table) {
            if (!openTable(text))
                text.takeLine();
            return;
        }
        const CsvTable::Line kind = m_table->takeRow(text);
        const QStringList cells = m_table->cells;
        const bool isRow = kind == CsvTable::Line::Row;
        const bool isText = !hasFigure(cells);
        if (kind == CsvTable::Line::Blank || ((isText || !isRow) && isMessage(line.text)))
            return;
        if (isText && openTable(from)) {
            text = from;
        } else if (isText && isOtherHeader(cells)) {
            closeTable();
        } else if (isRow) {
            const bool lacksLineEnd = isEnd && line.text.size() == from.text.size();
            if (lacksLineEnd && !line.text.ends_with('"') && endsWithinAName(line.line, cells))
                return;
            keepRow(line.line, cells);
        } else if (cells.size() != 1 || !isText) {
            readKeptRows();
            m_table->cells = cells;
            m_collector.setLine(line.line);
            m_table->reportDamage(m_collector, isEnd && text.text.find_first_not_of(jsonSpace) ==
                                                            std::string_view::npos);
        }
    }

    /// A file that ends in a kernel's name may have been cut there. This reports it where the name
    /// is not whole, and warns where that cannot be told.
    bool endsWithinAName(qint64 line, const QStringList &cells)
    {
        if (m_table->anyColumn({"name", "kernelname", "operation"}) != cells.size() - 1)
            return false;
        readKeptRows();
        m_collector.setLine(line);
        const QString &name = cells.last();
        const QString known = m_profile->nameStartingWith(name);
        const auto isOpen = [&](const char *pair) {
            return name.count(pair[0]) > name.count(pair[1]);
        };
        if (known == name)
            return false;
        if (!known.isEmpty() || std::ranges::any_of(std::array{"()", "<>", "[]"}, isOpen)) {
            m_collector.result().cutOffAt = line;
            m_collector.report(
                Severity::Error, {},
                Text::tr("the file ends in the middle of a kernel's name; it may be cut off"));
            return true;
        }
        if (!name.endsWith(')') && !name.endsWith(']'))
            m_collector.report(
                Severity::Warning, {},
                Text::tr("the last row has no line end, so the name %1 may be cut off")
                    .arg(name.left(80)));
        return false;
    }

    bool openTable(TextPiece &text)
    {
        std::optional<CsvTable> found = mayBeHeader(TextPiece(text).takeLine().text)
                                            ? CsvTable::startingAt(text, isOfAProfiler)
                                            : std::nullopt;
        if (!found)
            return false;
        closeTable();
        ++m_collector.result().recognised;
        m_table = std::make_unique<CsvTable>(std::move(*found));
        const TableKind &kind = *kindOf(*m_table);
        m_profile =
            &m_profiles.try_emplace(&kind.profiler, m_collector, kind.profiler).first->second;
        m_rows = kind.start(*m_table, *m_profile, m_collector);
        return true;
    }

    void closeTable()
    {
        if (!m_table)
            return;
        readKeptRows();
        m_collector.setLine(m_table->line());
        readRecord(m_collector, {}, {}, m_rows.finish);
        m_rows = {};
        m_table.reset();
    }

    /// Rows are held back, as later rows may show how an ambiguous number is to be read.
    void keepRow(qint64 line, const QStringList &cells)
    {
        constexpr qsizetype mostCellsKept = 50'000;
        constexpr qint64 mostBytesKept = 8 * limits::mebibyte;
        for (const qsizetype column : m_rows.figures)
            m_table->formats.noteNumber(cells.value(column));
        m_kept.emplace_back(line, cells);
        for (const QString &cell : cells)
            m_keptBytes += cell.size();
        if (std::ssize(m_kept) * cells.size() > mostCellsKept || m_keptBytes > mostBytesKept)
            readKeptRows();
    }

    void readKeptRows()
    {
        for (auto &[line, cells] : std::exchange(m_kept, {})) {
            m_collector.setLine(line);
            m_table->cells = std::move(cells);
            readRecord(m_collector, {}, {}, m_rows.read);
        }
        m_keptBytes = 0;
    }

    Collector &m_collector;
    std::map<const Profiler *, Profile> m_profiles;
    std::unique_ptr<CsvTable> m_table; ///< Null between tables.
    Profile *m_profile = nullptr;      ///< The current table's launches go to this profile.
    Rows m_rows;
    std::vector<std::pair<qint64, QStringList>> m_kept; ///< Each row with its line number.
    qint64 m_keptBytes = 0;
};

} // namespace

bool hasTable(std::string_view start)
{
    return std::ranges::any_of(headerWords, [&](QLatin1String word) {
        TextPiece rest{start};
        return CsvTable::find(rest, word, isOfAProfiler).has_value();
    });
}

std::unique_ptr<PieceReader> startTables(Collector &collector)
{
    return std::make_unique<TablesReader>(collector);
}

} // namespace ks::profilers
