#include "models/items/operation_model.h"

#include "models/analysis/model_operations.h"
#include "models/base/format.h"
#include "models/catalog/storage/text_order.h"
#include "models/items/run_columns.h"
#include "models/present/run_names.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ks {
namespace {

/// Each column takes from this one of the leader whatever it does not say itself.
constexpr std::array leadersColumns = {RunColumn::Operation, RunColumn::Gpu,    RunColumn::Workload,
                                       RunColumn::Dtype,     RunColumn::Time,   RunColumn::Limit,
                                       RunColumn::Workload,  RunColumn::Author, RunColumn::Samples,
                                       RunColumn::Licence};

std::int64_t runsInField(const OperationSummary &operation)
{
    return std::accumulate(operation.field.begin(), operation.field.end(), std::int64_t{0});
}

/// The heights are square roots, so that a few slow runs still show beside many fast ones.
QVariantList heightsOfField(const OperationSummary &operation)
{
    QVariantList heights;
    const double most = std::ranges::max(operation.field);
    for (const std::uint32_t runs : operation.field) {
        if (most > 0)
            heights << std::sqrt(runs / most);
    }
    return heights;
}

} // namespace

std::vector<Heading> OperationModel::headings(Listing listing)
{
    std::vector<Heading> all = headingsOf(leadersColumns);
    all[Operation].stretch = 8;
    all[Gpu].stretch = 3;
    all[Gpu].help = tr("The GPU with the most runs, which the rest of the row is about, and how "
                       "many others there are");
    all[Shapes].stretch = 3;
    all[Shapes].sample = tr("%1 shapes").arg("00");
    all[Time].title = tr("Best time");
    all[Time].help = tr("The best of the runs that the search finds. Several shapes give a range");
    all[Limit].help =
        tr("An estimate: the floor over the best time. Several shapes give their median");
    all[Field] = {.title = tr("Field, 1× to 10×"),
                  .help = tr("How far the runs are behind the best of their shape, on a log scale"),
                  .barWidth = 6,
                  .hidesIfUniform = true};
    all[Leader].title = tr("Leader");
    all[Leader].stretch = 3;
    all[Leader].help = tr("With several shapes, the one that leads the most");
    all[Runs] = {tr("Runs"), "000", 0, true, tr("Those that the search finds, on all GPUs"),
                 0,          true};
    for (const Column column : {Type, Runs, Licence})
        all[column].isOptional = true;
    // A model's operations have long names, and seldom more than one entry.
    all[Field].isOptional = all[Leader].isOptional = listing == Listing::AtOneSize;
    return all;
}

OperationModel::OperationModel(QObject *parent) : SortedModel(headings(Listing::Operations), parent)
{
}

void OperationModel::setOperations(CatalogPtr catalog, std::vector<OperationSummary> operations,
                                   Listing listing)
{
    beginResetModel();
    m_catalog = std::move(catalog);
    m_operations = std::move(operations);
    m_listing = listing;
    setHeadings(headings(listing));
    endReset();
}

QModelIndex OperationModel::indexOf(Row row) const
{
    const auto groupOf = [&](Row each) { return m_catalog->runs.group[each]; };
    for (int place = 0; place < rowCount(); ++place) {
        if (std::ranges::binary_search(operationAt(place).groups, groupOf(row), {}, groupOf))
            return index(place, 0);
    }
    return {};
}

QVariant OperationModel::cell(const QModelIndex &index, int role) const
{
    return cellOf(operationAt(index.row()), static_cast<Column>(index.column()), role);
}

QString OperationModel::textOf(const OperationSummary &operation, Column column) const
{
    const Run leader(*m_catalog, operation.leader);
    switch (column) {
    case Gpu: return m_listing == Listing::Groups ? briefMachine(leader) : leader.briefGpu();
    case Shapes:
        if (const std::optional<Axis> axis = batchAxisOf(leader);
            axis && m_listing == Listing::AtOneSize)
            return leader.text(axis->name) + '=' + QString::number(axis->value);
        return operation.shapes > 1 ? tr("%1 shapes").arg(formatCount(operation.shapes))
                                    : briefShape(leader);
    case Time: {
        if (!operation.best)
            return QString::fromUtf16(unknownMark);
        const QString low = formatValue(operation.best->low, leader.metric());
        const QString high = formatValue(operation.best->high, leader.metric());
        return low == high ? low : low + " – " + high;
    }
    case Field: {
        // A screen reader and a copied row get the field in words.
        const std::int64_t runs = runsInField(operation);
        return runs == 0 ? QString()
                         : tr("%1 of %2 within 12% of the best")
                               .arg(formatCount(operation.field[0]), formatCount(runs));
    }
    case Leader:
        if (leader.isProfiled())
            return {};
        if (leader.rank() == 0)
            return tr("not ranked: %1").arg(rivalName(leader));
        // The search can hide the true leader, and a saved page may name its own rank.
        if (const std::uint32_t rank = std::max(leader.rank(), leader.reportedRank());
            rank > 1 && (hasRivals(leader) || leader.reportedRank() > 1))
            return tr("rank %1: %2").arg(rank).arg(rivalName(leader));
        return rivalName(leader);
    case Runs: return formatCount(operation.runs);
    default: return cellData(leader, leadersColumns[column], Qt::DisplayRole).toString();
    }
}

QString OperationModel::helpOf(const OperationSummary &operation, Column column) const
{
    const Run leader(*m_catalog, operation.leader);
    if (column == Leader)
        return leader.markedName();
    if (column != Gpu)
        return textOf(operation, column);
    QStringList gpus;
    for (auto row = operation.groups.begin();
         row != operation.groups.end() && gpus.size() < operation.gpus; ++row) {
        if (const Run run(*m_catalog, *row);
            run.isLocal() == leader.isLocal() && !gpus.contains(run.machine()))
            gpus << run.machine();
    }
    return (gpus << leader.describeVariant()).join('\n').trimmed();
}

QVariant OperationModel::cellOf(const OperationSummary &operation, Column column, int role) const
{
    const Run leader(*m_catalog, operation.leader);
    const bool isOfLeader =
        operation.shapes == 1 && (column == Shapes || column == Time || column == Limit);
    if (role == Qt::TextAlignmentRole)
        return heading(column).alignment();
    if (role == Qt::ToolTipRole && !isOfLeader)
        return plainToolTip(column == Limit ? heading(Limit).help : helpOf(operation, column));
    if (column == Limit && role != RunRole && role != Qt::ToolTipRole)
        return speedOfLightData(operation.speedOfLight, role);
    if (role == Qt::DisplayRole)
        return textOf(operation, column);
    if (role == HistogramRole && column == Field)
        return heightsOfField(operation);
    if (role == SuffixRole && column == Gpu && operation.gpus > 1)
        return QString("+%1").arg(operation.gpus - 1);
    if (role == SuffixRole && column == Shapes && operation.isFarFromSize)
        return tr("not timed at this size");
    if (role == ToneRole && operation.isFarFromSize)
        return static_cast<int>(Tone::Quiet);
    if (role == SuffixRole && column == Shapes && m_listing == Listing::AtOneSize &&
        operation.shapes > 1)
        return tr("%1 shapes").arg(formatCount(operation.shapes));
    if (role == ToneRole && column == Shapes && m_listing == Listing::Groups)
        return static_cast<int>(Tone::Normal);
    // Shortening must keep the start, which says that this is no published leader.
    if (role == ElideMiddleRole && column == Leader)
        return false;
    return cellData(leader, leadersColumns[column], role);
}

double OperationModel::numberOf(const OperationSummary &operation, Column column) const
{
    const Run leader(*m_catalog, operation.leader);
    switch (column) {
    case Time:
        return operation.best
                   ? operation.best->low * leader.metric().nanosecondsPerUnit().value_or(NAN)
                   : NAN;
    case Limit: return operation.speedOfLight.value_or(NAN);
    case Field:
        return runsInField(operation) > 0 ? static_cast<double>(runsInField(operation)) : NAN;
    case Runs: return static_cast<double>(operation.runs);
    default: return NAN;
    }
}

void OperationModel::arrange(int sortColumn, Qt::SortOrder order)
{
    m_order.resize(m_operations.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    if (sortColumn < 0)
        return;
    const auto column = static_cast<Column>(sortColumn);
    const int sign = order == Qt::AscendingOrder ? 1 : -1;
    const bool isNumeric = heading(column).numeric || column == Field;
    std::vector<std::pair<double, std::string>> keys;
    for (const OperationSummary &operation : m_operations) {
        const double number = numberOf(operation, column);
        keys.emplace_back(std::isnan(number) ? INFINITY : sign * number,
                          isNumeric ? std::string() : textOf(operation, column).toStdString());
    }
    std::ranges::stable_sort(m_order, [&](std::size_t a, std::size_t b) {
        return isNumeric ? keys[a].first < keys[b].first
                         : sign * compareNaturally(keys[a].second, keys[b].second) < 0;
    });
}

} // namespace ks
