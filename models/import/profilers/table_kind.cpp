#include "models/import/profilers/table_kind.h"

#include "models/base/text.h"
#include "models/import/collect/figures.h"

#include <QRegularExpression>

namespace ks::profilers {

Measurement SummaryColumns::read(const CsvTable &table, const QString &unit) const
{
    const auto unitOf = [&](qsizetype column) {
        return table.unitOf(column).isEmpty() ? unit : table.unitOf(column);
    };
    const auto time = [&](qsizetype column) { return table.time(column, unitOf(column)); };
    const auto bound = [&](qsizetype column) {
        return table.cell(column).isEmpty()
                   ? std::nullopt
                   : std::optional(launchTime(table, column, unitOf(column)));
    };
    table.required(mean);
    Measurement summary{.samples = table.whole(count),
                        .mean = time(mean),
                        .median = time(median),
                        .minimum = bound(minimum),
                        .maximum = bound(maximum),
                        .deviation = time(deviation)};
    if (!summary.mean)
        throw BadRecord{table.headings().value(mean),
                        Text::tr("expected a number, found %1").arg(table.cell(mean))};
    if (summary.samples.value_or(0) == 0)
        throw BadRecord{table.headings().value(count), Text::tr("expected at least one launch")};
    // The tools write 0 for the spread of a single launch, which has none.
    if (summary.samples == 1)
        summary.deviation.reset();
    return summary;
}

double launchTime(const CsvTable &table, qsizetype column, const QString &unit)
{
    static const QRegularExpression grouped(R"(\A[1-9]\d{0,2}[.,]\d{3}\z)");
    const QString heading = table.headings().value(column);
    const double scale = nanosecondsPer(unit, heading);
    const QString cell = table.required(column);
    const bool isWhole =
        scale == 1 && (cell.contains('+') ||
                       ((cell.contains(',') || cell.contains('.')) && cell.contains(grouped)));
    const std::optional<double> ns = checkedTime(
        isWhole ? static_cast<double>(table.whole(column).value_or(0)) : table.number(column),
        scale, heading);
    if (!ns)
        throw BadRecord{heading, Text::tr("expected a number, found %1").arg(cell)};
    return *ns;
}

std::optional<double> optionalFigure(const CsvTable &table, qsizetype column)
{
    // A trace has millions of these, and most are plain digits.
    bool isWhole = false;
    if (const qint64 digits = table.cell(column).toLongLong(&isWhole); isWhole)
        return static_cast<double>(digits);
    try {
        return column < 0 ? std::nullopt : table.number(column);
    } catch (const BadRecord &) {
        return std::nullopt;
    }
}

void addSharedMemory(Kernel &kernel, const CsvTable &table, qsizetype column, const QString &unit)
{
    const std::optional<double> amount = optionalFigure(table, column);
    if (!amount)
        return;
    const double power = static_cast<double>(
        QLatin1String("kmg").indexOf(unit.isEmpty() ? u'b' : unit.front().toLower()) + 1);
    const double scale = std::pow(unit.mid(1, 1) == 'i' ? 1024 : 1000, power);
    kernel.sharedBytes = kernel.sharedBytes.value_or(0) + std::round(*amount * scale);
}

void addCounter(CounterTally &tally, const QString &name, const QString &unit,
                const CsvTable &table, qsizetype column)
{
    if (const std::optional<double> value = optionalFigure(table, column))
        tally.add(name, unit, value);
    else
        tally.addText(name, table.cell(column));
}

void addResources(CounterTally &tally, const CsvTable &table, std::span<const qsizetype> columns)
{
    if (!tally.isEmpty())
        return;
    for (const qsizetype column : columns) {
        if (column >= 0)
            tally.add(table.headings()[column].section('(', 0, 0).trimmed(), table.unitOf(column),
                      optionalFigure(table, column));
    }
}

Extent extentIn(const CsvTable &table, const std::array<qsizetype, 3> &columns)
{
    const std::optional<std::int64_t> x = table.whole(columns[0]);
    if (!x)
        return {};
    return {*x, table.whole(columns[1]).value_or(1), table.whole(columns[2]).value_or(1)};
}

} // namespace ks::profilers
