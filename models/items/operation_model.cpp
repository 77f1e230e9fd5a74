#include "models/items/operation_model.h"

#include "models/base/format.h"

#include <QRegularExpression>
#include <algorithm>
#include <numeric>

namespace ks {
namespace {

/// These are the leading columns, which a table of runs has too.
constexpr std::array leadersColumns = {
    RunColumn::Operation, RunColumn::Gpu,      RunColumn::Implementation, RunColumn::Author,
    RunColumn::Licence,   RunColumn::Language, RunColumn::Time,           RunColumn::Limit};

} // namespace

std::vector<Heading> OperationModel::headings()
{
    std::vector<Heading> all = headingsOf(leadersColumns);
    all[Operation].stretch = 14;
    // The boards' sizes go in this column too, and the view does not measure them.
    all[Operation].sample = "batch_size=000 num_pages=0000";
    all[Gpu].stretch = 0;

    all[Gpu].help = tr("The GPU with the most runs, which the rest of the row is about, and how "
                       "many others there are");
    all[Leader].title = tr("Leader");
    all[Leader].help = tr("The best of the runs that the search finds. With several boards, the "
                          "one that leads the most");
    all[Limit].help =
        tr("An estimate: the floor over the time. With several boards, the leader's highest");
    all.push_back({tr("Runs"), "000", 0, true, tr("Those that the search finds, on all GPUs")});
    return all;
}

OperationModel::OperationModel(QObject *parent) : SortedModel(headings(), parent) {}

void OperationModel::setOperations(CatalogPtr catalog, std::vector<OperationSummary> operations)
{
    beginResetModel();
    m_catalog = std::move(catalog);
    m_operations = std::move(operations);
    endReset();
}

QModelIndex OperationModel::boardOf(Row row) const
{
    const auto groupOf = [&](Row each) { return m_catalog->runs.group[each]; };
    for (int place = 0; place < rowCount(); ++place) {
        const Rows &boards = operationAt(place).boards;
        const auto found = std::ranges::lower_bound(boards, groupOf(row), {}, groupOf);
        if (found != boards.end() && groupOf(*found) == groupOf(row))
            return boards.size() == 1
                       ? index(place, 0)
                       : index(static_cast<int>(found - boards.begin()), 0, index(place, 0));
    }
    return {};
}

std::size_t OperationModel::rowsUnder(const QModelIndex &parent) const
{
    const std::size_t boards = operationAt(parent.row()).boards.size();
    return boards > 1 ? boards : 0;
}

QVariant OperationModel::cell(const QModelIndex &index, int role) const
{
    const auto column = static_cast<Column>(index.column());
    if (index.internalId() == 0)
        return operationData(operationAt(index.row()), column, role);
    const OperationSummary &operation = operationAt(index.parent().row());
    const Run best(*m_catalog, operation.boards[index.row()]);
    if (column == Runs && role == Qt::DisplayRole)
        return formatCount(operation.runsOnBoards[index.row()]);
    if (column == Operation && role == ElideMiddleRole)
        return true;
    if (static const QRegularExpression seed(R"(\bseed=\S+)");
        column == Operation && role == Qt::DisplayRole && best.workload().axes.count > 0)
        return best.workloadLabel().remove(seed).simplified();
    if (column == Operation && role != RunRole)
        return cellData(best, RunColumn::Workload, role);
    return boardData(best, column, role);
}

QVariant OperationModel::operationData(const OperationSummary &operation, Column column,
                                       int role) const
{
    const Run leader(*m_catalog, operation.leader);
    const bool hasOneBoard = operation.boardsOnItsGpu == 1;
    if (role == Qt::ToolTipRole && column == Gpu) {
        QStringList gpus;
        for (auto row = operation.boards.begin();
             row != operation.boards.end() && gpus.size() < operation.gpus; ++row) {
            if (const Run run(*m_catalog, *row);
                run.isLocal() == leader.isLocal() && !gpus.contains(run.machine()))
                gpus << run.machine();
        }
        return plainToolTip(gpus.join('\n'));
    }
    if (column == Time && !hasOneBoard && role == Qt::ToolTipRole)
        return {};
    if (column == Time && !hasOneBoard && role == ToneRole)
        return static_cast<int>(Tone::Quiet);
    if (role != Qt::DisplayRole)
        return boardData(leader, column, role);
    if (column == Gpu && !leader.machine().isEmpty())
        return leader.briefGpu() +
               (operation.gpus > 1 ? QString(" +%1").arg(operation.gpus - 1) : QString());
    if (column == Time && !hasOneBoard)
        return tr("%1 boards").arg(formatCount(operation.boardsOnItsGpu));
    if (const std::optional<double> share = leader.shareOfLimit();
        column == Limit && !hasOneBoard && share)
        return "≤" + formatPercent(*share);
    return column == Runs ? formatCount(operation.runs) : boardData(leader, column, role);
}

QVariant OperationModel::boardData(const Run &best, Column column, int role) const
{
    if (role == RunRole)
        return best.row();
    if (column == Runs)
        return role == Qt::ToolTipRole ? QVariant() : cellData(best, RunColumn::Samples, role);
    if (column == Leader && role == Qt::DisplayRole) {
        // The search can hide the true leader.
        const QString name = best.markedName().simplified();
        if (best.rank() == 0)
            return tr("not ranked: %1").arg(name);
        if (best.rank() > 1)
            return tr("rank %1: %2").arg(best.rank()).arg(name);
        if (best.isLocal())
            return name;
    }
    // Shortening must keep the start, which says that this is no published leader.
    if (column == Leader && role == ElideMiddleRole && (best.rank() != 1 || best.isLocal()))
        return false;
    return cellData(best, leadersColumns[column], role);
}

void OperationModel::arrange(int sortColumn, Qt::SortOrder order)
{
    m_order.resize(m_operations.size());
    std::iota(m_order.begin(), m_order.end(), 0);
    if (sortColumn == Runs && order == Qt::AscendingOrder)
        std::ranges::reverse(m_order);
    if (sortColumn < 0 || sortColumn == Runs || !m_catalog)
        return;
    Rows leaders;
    std::vector<std::size_t> places(m_catalog->groups.size());
    for (const OperationSummary &operation : m_operations) {
        places[m_catalog->runs.group[operation.leader]] = leaders.size();
        leaders.push_back(operation.leader);
    }
    sortRows(*m_catalog, leaders, fieldOf(leadersColumns[sortColumn]), order);
    std::ranges::transform(leaders, m_order.begin(),
                           [&](Row row) { return places[m_catalog->runs.group[row]]; });
    if (sortColumn == Time)
        std::ranges::stable_partition(
            m_order, [&](std::size_t place) { return m_operations[place].boardsOnItsGpu == 1; });
}

} // namespace ks
