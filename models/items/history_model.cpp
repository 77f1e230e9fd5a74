#include "models/items/history_model.h"

#include "models/base/format.h"
#include "models/catalog/storage/text_order.h"
#include "models/items/run_columns.h"
#include "models/present/history_text.h"

#include <algorithm>

namespace ks {
namespace {

/// A table of runs has these columns too. Samples only stands in for the count of runs.
constexpr std::array latestsColumns = {RunColumn::Operation,      RunColumn::Workload,
                                       RunColumn::Implementation, RunColumn::Gpu,
                                       RunColumn::Samples,        RunColumn::Time};

std::vector<Heading> historyHeadings()
{
    std::vector<Heading> all = headingsOf(latestsColumns);
    all[HistoryModel::Runs] = {HistoryModel::tr("Runs"), "000", 0, true};
    all[HistoryModel::Gpu].title = HistoryModel::tr("Machine");
    all[HistoryModel::Gpu].stretch = 3;
    all[HistoryModel::Operation].stretch = 8;
    all[HistoryModel::Workload].stretch = all[HistoryModel::Implementation].stretch = 1;
    all[HistoryModel::Latest].title = HistoryModel::tr("Latest");
    all.push_back({HistoryModel::tr("Last change"),
                   HistoryModel::tr("00.0% slower since 0000-00-00"), 6, false,
                   HistoryModel::tr(
                       "Press Enter, or double-click, to compare the runs on both sides of it")});
    return all;
}

} // namespace

HistoryModel::HistoryModel(QObject *parent) : SortedModel(historyHeadings(), parent) {}

void HistoryModel::setHistories(CatalogPtr catalog, std::vector<History> histories)
{
    beginResetModel();
    m_catalog = std::move(catalog);
    m_undated.clear();
    for (const History &history : histories)
        m_undated.insert(m_undated.end(), history.undated.begin(), history.undated.end());
    std::erase_if(histories, [](const History &history) { return !history.isWorthListing(); });
    m_histories = std::move(histories);
    endReset();
}

const History *HistoryModel::historyAt(const QModelIndex &index) const
{
    const int row = index.internalId() == 0 ? index.row() : index.parent().row();
    return row >= 0 && row < std::ssize(m_order) ? m_order[row] : nullptr;
}

std::optional<LevelChange> HistoryModel::changeAt(const QModelIndex &index) const
{
    const History *history = historyAt(index);
    if (!history || history->changes.empty())
        return std::nullopt;
    return history->changes.rbegin()[index.internalId() == 0 ? 0 : index.row()];
}

QModelIndex HistoryModel::indexOf(Row row) const
{
    const auto found = std::ranges::find_if(m_order, [&](const History *history) {
        return m_catalog->runs.workload[history->latest] == m_catalog->runs.workload[row] &&
               std::ranges::count(history->points, row) > 0;
    });
    return found == m_order.end() ? QModelIndex()
                                  : index(static_cast<int>(found - m_order.begin()), 0);
}

std::size_t HistoryModel::rowsUnder(const QModelIndex &parent) const
{
    const History *history = historyAt(parent);
    return history ? history->changes.size() : m_undated.size();
}

QVariant HistoryModel::cell(const QModelIndex &index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return heading(index.column()).alignment();
    const auto column = static_cast<Column>(index.column());
    const History *history = historyAt(index);
    if (!history)
        return undatedData(index, role);
    return index.internalId() == 0
               ? seriesData(*history, column, role)
               : changeData(history->changes.rbegin()[index.row()], column, role);
}

QVariant HistoryModel::seriesData(const History &history, Column column, int role) const
{
    if (role == RunRole)
        return history.latest;
    if (column == Runs)
        return role == Qt::DisplayRole ? formatCount(std::ssize(history.points)) : QVariant();
    if (column == Gpu && role == Qt::DisplayRole)
        return briefGpuName(describeMachine(*m_catalog, history));
    if (column != State)
        return cellData({*m_catalog, history.latest}, latestsColumns[column], role);
    if (role == Qt::DisplayRole)
        return describeState(*m_catalog, history);
    if (role == Qt::ToolTipRole)
        return plainToolTip(describeState(*m_catalog, history));
    if (role != ToneRole)
        return {};
    if (history.slowerThan || history.failure || history.missingSince)
        return static_cast<int>(Tone::Bad);
    if (history.unconfirmed > 1)
        return static_cast<int>(Tone::Warning);
    return static_cast<int>(
        history.changes.empty() || history.changes.back().ratio > 1 ? Tone::Quiet : Tone::Good);
}

QVariant HistoryModel::changeData(const LevelChange &change, Column column, int role) const
{
    const Run after(*m_catalog, change.after);
    if (role == RunRole)
        return change.after;
    if (column == Latest)
        return cellData(after, RunColumn::Time, role);
    if (role == ToneRole && column == State)
        return static_cast<int>(change.ratio > 1 ? Tone::Bad : Tone::Good);
    if (role != Qt::DisplayRole || (column != Operation && column != State))
        return {};
    return column == State ? describeStep(change.ratio) + describeCause(change)
                           : formatMoment(after.observedMs());
}

QVariant HistoryModel::undatedData(const QModelIndex &index, int role) const
{
    const bool isHeading = index.internalId() == 0;
    const Run run(*m_catalog, m_undated[isHeading ? 0 : index.row()]);
    if (role == RunRole)
        return run.row();
    if (!isHeading && index.column() != Runs && index.column() != State)
        return cellData(run, latestsColumns[index.column()], role);
    if (role == ToneRole)
        return static_cast<int>(Tone::Quiet);
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == State)
        return isHeading ? tr("not ordered") : run.fileName();
    if (isHeading && index.column() == Runs)
        return formatCount(std::ssize(m_undated));
    return isHeading && index.column() == Operation ? tr("Runs with no date") : QVariant();
}

void HistoryModel::arrange(int sortColumn, Qt::SortOrder order)
{
    m_order.clear();
    for (const History &history : m_histories)
        m_order.push_back(&history);
    if (sortColumn < 0)
        return;
    std::vector<std::pair<double, std::string>> keys;
    for (const History &history : m_histories) {
        if (sortColumn == Runs)
            keys.emplace_back(history.points.size(), "");
        else if (sortColumn == Latest)
            keys.emplace_back(m_catalog->runs.value[history.latest], "");
        else if (sortColumn == State)
            keys.emplace_back(history.slowerThan        ? history.slowerThan->ratio
                              : history.changes.empty() ? 1
                                                        : history.changes.back().ratio,
                              "");
        else
            keys.emplace_back(0,
                              seriesData(history, static_cast<Column>(sortColumn), Qt::DisplayRole)
                                  .toString()
                                  .toStdString());
    }
    std::ranges::stable_sort(m_order, [&](const History *one, const History *other) {
        const auto &a = keys[(order == Qt::AscendingOrder ? one : other) - m_histories.data()];
        const auto &b = keys[(order == Qt::AscendingOrder ? other : one) - m_histories.data()];
        return a.first != b.first ? a.first < b.first : compareNaturally(a.second, b.second) < 0;
    });
}

} // namespace ks
