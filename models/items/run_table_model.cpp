#include "models/items/run_table_model.h"

#include "models/catalog/fields.h"
#include "models/items/roles.h"
#include "models/present/format.h"
#include "models/text.h"

#include <QRegularExpression>
#include <algorithm>

namespace ks {
namespace {

struct ColumnSpec {
    const char *title;
    const char *field; ///< That it sorts by.
    bool numeric;
    const char *help = nullptr;
};

const ColumnSpec &specOf(RunColumn column)
{
    // In the order of RunColumn.
    static constexpr std::array specs = std::to_array<ColumnSpec>({
        {QT_TRANSLATE_NOOP("Text", "Rank"), "rank", true,
         QT_TRANSLATE_NOOP(
             "Text", "Among the loaded runs of its comparison group, whatever the search hides")},
        {QT_TRANSLATE_NOOP("Text", "Operation"), "operation", false},
        {QT_TRANSLATE_NOOP("Text", "Workload"), "workload", false},
        {QT_TRANSLATE_NOOP("Text", "Implementation"), "implementation", false},
        {QT_TRANSLATE_NOOP("Text", "Project"), "project", false},
        {QT_TRANSLATE_NOOP("Text", "GPU"), "gpu", false},
        {QT_TRANSLATE_NOOP("Text", "Time"), "latency", true,
         QT_TRANSLATE_NOOP("Text", "The primary measurement, as the source reported it")},
        {QT_TRANSLATE_NOOP("Text", "Statistic"), "valueStatistic", false},
        {QT_TRANSLATE_NOOP("Text", "×best"), "timesBest", true,
         QT_TRANSLATE_NOOP("Text", "The value over the best of its comparison group")},
        {QT_TRANSLATE_NOOP("Text", "Flags"), "flags", false},
    });
    return specs[static_cast<std::size_t>(column)];
}

QString statisticOf(const Run &run)
{
    const Metric &metric = run.metric();
    return metric.name == "latency" ? run.text(run.catalog().runs.valueStatistic[run.row()])
                                    : toQString(metric.name);
}

/// The axes or the tensors' shapes, whichever is shorter.
QString briefWorkload(const Run &run)
{
    static const QRegularExpression seed(R"(\bseed=\S+)");
    const QString axes = run.text(run.workload().label).remove(seed);
    QStringList shapes;
    for (const TensorEntry &tensor : run.workload().tensors.of(run.catalog().tensors))
        shapes << run.text(tensor.shape).replace(", ", "×").remove('[').remove(']');
    shapes.removeAll(QString());
    const QString joined = shapes.join(", ");
    return !joined.isEmpty() && (axes.isEmpty() || joined.size() < axes.size()) ? joined : axes;
}

/// A null string for what is unknown.
QString textOf(const Run &run, RunColumn column)
{
    switch (column) {
    case RunColumn::Rank:
        return run.rank() == 0 ? QString()
                               : QString("%1/%2").arg(run.rank()).arg(run.group().ranked);
    case RunColumn::Operation: return run.operationName();
    case RunColumn::Workload: return briefWorkload(run);
    case RunColumn::Implementation: return run.briefImplementationName();
    case RunColumn::Project: return run.text(run.implementation().project);
    case RunColumn::Gpu:
        return run.gpu().startsWith("NVIDIA ") ? run.gpu().mid(7)
                                               : run.gpu().replace("AMD Instinct ", "");
    case RunColumn::Time:
        if (const std::optional<double> value = run.value())
            return formatValue(*value, run.metric());
        return {};
    case RunColumn::Statistic: return statisticOf(run);
    case RunColumn::TimesBest:
        if (const std::optional<double> ratio = run.timesBest())
            return formatRatio(*ratio);
        return {};
    case RunColumn::Flags:
        return ((run.passed() ? QStringList() : QStringList(run.status())) + codesOf(run.flags()))
            .join(' ');
    }
    return {};
}

QString toolTipOf(const Run &run, RunColumn column)
{
    QStringList lines;
    if (column == RunColumn::Rank) {
        if (run.rank() == 0)
            lines << Text::tr("Not ranked: %1.").arg(run.exclusions().join(", "));
        if (run.reportedRank() != 0)
            lines << Text::tr("Its page reported rank %1.").arg(run.reportedRank());
    } else if (column == RunColumn::Time || column == RunColumn::Statistic) {
        lines << formatMeasurement(run.measurement());
    } else if (column == RunColumn::Flags) {
        if (!run.passed())
            lines << run.status();
        for (const Flag flag : allFlags) {
            if (run.flags().testFlag(flag))
                lines << QString(codeOf(flag)) + ": " + explain(flag);
        }
    } else if (column == RunColumn::Workload) {
        lines << run.text(run.workload().label) << run.text(run.workload().dtypes);
    } else {
        lines << (column == RunColumn::Gpu ? run.gpu() : textOf(run, column));
    }
    return plainToolTip(lines.join('\n'));
}

Tone toneOf(const Run &run, RunColumn column)
{
    if (column == RunColumn::Flags && !run.exclusions().isEmpty())
        return Tone::Bad;
    if (column == RunColumn::Flags)
        return run.flags().testAnyFlags(~Flags(Flag::Stale)) ? Tone::Warning : Tone::Quiet;
    const bool secondary = column == RunColumn::Workload || column == RunColumn::Statistic;
    return secondary || run.rank() == 0 ? Tone::Quiet : Tone::Normal;
}

QVariant alignmentOf(RunColumn column)
{
    return (Qt::AlignVCenter | (specOf(column).numeric ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

} // namespace

RunTableModel::RunTableModel(std::vector<RunColumn> columns, QObject *parent)
    : QAbstractTableModel(parent), m_columns(std::move(columns))
{
}

void RunTableModel::setRuns(CatalogPtr catalog, Rows rows)
{
    beginResetModel();
    m_catalog = std::move(catalog);
    m_given = std::move(rows);
    arrange();
    endResetModel();
}

QModelIndex RunTableModel::indexOf(Row row) const
{
    return index(static_cast<int>(std::ranges::find(m_shown, row) - m_shown.begin()), 0);
}

int RunTableModel::columnOf(RunColumn column) const
{
    return static_cast<int>(std::ranges::find(m_columns, column) - m_columns.begin());
}

int RunTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int RunTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant RunTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Run run(*m_catalog, m_shown[index.row()]);
    const RunColumn column = m_columns[index.column()];
    switch (role) {
    case Qt::DisplayRole: {
        const QString text = textOf(run, column).simplified();
        return text.isEmpty() && column != RunColumn::Flags ? QString::fromUtf16(unknownMark)
                                                            : text;
    }
    case Qt::ToolTipRole: return toolTipOf(run, column);
    case Qt::TextAlignmentRole: return alignmentOf(column);
    case ElideMiddleRole:
        return column == RunColumn::Operation || column == RunColumn::Implementation;
    case ToneRole: return static_cast<int>(toneOf(run, column));
    case RawValueRole: {
        const FieldValue value = fieldNamed(specOf(column).field)->valueOf(run);
        return std::holds_alternative<double>(value) ? std::get<double>(value) : QVariant();
    }
    default: return {};
    }
}

QVariant RunTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const ColumnSpec &spec = specOf(m_columns[section]);
    if (role == Qt::DisplayRole)
        return Text::tr(spec.title);
    if (role == Qt::ToolTipRole && spec.help)
        return Text::tr(spec.help);
    return role == Qt::TextAlignmentRole ? alignmentOf(m_columns[section]) : QVariant();
}

void RunTableModel::sort(int column, Qt::SortOrder order)
{
    beginResetModel();
    m_sortColumn = column;
    m_sortOrder = order;
    arrange();
    endResetModel();
}

void RunTableModel::arrange()
{
    m_shown = m_given;
    if (m_catalog && m_sortColumn >= 0 && m_sortColumn < columnCount())
        sortRows(*m_catalog, m_shown, *fieldNamed(specOf(m_columns[m_sortColumn]).field),
                 m_sortOrder);
}

} // namespace ks
