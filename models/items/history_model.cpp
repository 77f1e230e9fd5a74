#include "models/items/history_model.h"

#include "models/base/format.h"
#include "models/catalog/storage/text_order.h"
#include "models/items/run_columns.h"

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
    all[HistoryModel::Operation].hidesIfUniform = false;
    all[HistoryModel::Operation].stretch = 8;
    all[HistoryModel::Workload].stretch = 4;
    all[HistoryModel::Implementation].stretch = 2;
    all[HistoryModel::Implementation].hidesIfUniform = true;
    all[HistoryModel::Gpu].title = HistoryModel::tr("Machine");
    all[HistoryModel::Gpu].stretch = 5;
    all[HistoryModel::Runs] = {
        .title = HistoryModel::tr("Runs"), .sample = "000", .numeric = true, .isOptional = true};
    all[HistoryModel::Latest].title = HistoryModel::tr("Latest");
    all.push_back({HistoryModel::tr("Change"), HistoryModel::tr("%1 slower").arg("00.00×"), 1,
                   false,
                   HistoryModel::tr(
                       "Press Enter, or double-click, to compare the runs on both sides of it")});
    return all;
}

} // namespace

HistoryModel::HistoryModel(QObject *parent) : SortedModel(historyHeadings(), parent) {}

void HistoryModel::setSections(CatalogPtr catalog, std::vector<HistorySection> sections)
{
    beginResetModel();
    m_catalog = std::move(catalog);
    m_given = std::move(sections);
    endReset();
}

std::optional<LevelChange> HistoryModel::changeAt(const QModelIndex &index) const
{
    if (!index.parent().isValid())
        return std::nullopt;
    const LevelChange &change = shown()[index.parent().row()].entries[index.row()].change;
    return change.ratio > 0 ? std::optional(change) : std::nullopt;
}

QModelIndex HistoryModel::indexOf(Row row) const
{
    const Run run(*m_catalog, row);
    QModelIndex alike;
    for (int section = 0; section < rowCount(); ++section) {
        const std::vector<HistorySection::Entry> &entries = shown()[section].entries;
        for (int place = 0; place < std::ssize(entries); ++place) {
            const Run other(*m_catalog, entries[place].run);
            if (other.row() == row)
                return index(place, 0, index(section, 0));
            if (!alike.isValid() && &other.workload() == &run.workload() &&
                other.implementation().title == run.implementation().title &&
                other.machine() == run.machine())
                alike = index(place, 0, index(section, 0));
        }
    }
    return alike;
}

QVariant HistoryModel::cell(const QModelIndex &index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return heading(index.column()).alignment();
    if (index.parent().isValid())
        return entryData(shown()[index.parent().row()].entries[index.row()],
                         static_cast<Column>(index.column()), role);
    const HistorySection &section = shown()[index.row()];
    switch (index.column() == 0 || role == RunRole ? role : -1) {
    case Qt::DisplayRole: return section.title;
    case Qt::AccessibleTextRole: return section.title + ", " + section.summary;
    case SuffixRole: return section.summary;
    case StrongRole: return true;
    case RunRole: return section.entries.front().run;
    default: return {};
    }
}

QVariant HistoryModel::entryData(const HistorySection::Entry &entry, Column column, int role) const
{
    if (role == RunRole)
        return entry.run;
    if (column == Runs && role == Qt::DisplayRole)
        return formatCount(static_cast<std::int64_t>(entry.points));
    if (column == Gpu && role == Qt::DisplayRole)
        return entry.machine;
    if (column == Gpu && role == Qt::ToolTipRole)
        return plainToolTip(entry.machine);
    if (column != State)
        return cellData({*m_catalog, entry.latest}, latestsColumns[column],
                        column == Runs && role != ToneRole ? -1 : role);
    switch (role) {
    case Qt::DisplayRole: return entry.state.text;
    case Qt::ToolTipRole: return plainToolTip(entry.state.help);
    case ToneRole: return static_cast<int>(entry.state.tone);
    default: return {};
    }
}

void HistoryModel::arrange(int sortColumn, Qt::SortOrder order)
{
    using Entry = HistorySection::Entry;
    m_sorted.clear();
    if (sortColumn < 0)
        return;
    m_sorted = m_given;
    const auto column = static_cast<Column>(sortColumn);
    const auto keyOf = [&](const Entry &entry) -> std::pair<double, std::string> {
        switch (column) {
        case Runs: return {static_cast<double>(entry.points), {}};
        case Latest: return {Run(*m_catalog, entry.latest).nanoseconds().value_or(0), {}};
        case State: return {entry.change.ratio > 0 ? entry.change.ratio : 1, {}};
        default: return {0, entryData(entry, column, Qt::DisplayRole).toString().toStdString()};
        }
    };
    for (HistorySection &section : m_sorted) {
        std::vector<std::pair<std::pair<double, std::string>, Entry>> keyed;
        keyed.reserve(section.entries.size());
        for (Entry &entry : section.entries)
            keyed.emplace_back(keyOf(entry), entry);
        std::ranges::stable_sort(keyed, [order](const auto &one, const auto &other) {
            const auto &a = (order == Qt::AscendingOrder ? one : other).first;
            const auto &b = (order == Qt::AscendingOrder ? other : one).first;
            return a.first != b.first ? a.first < b.first
                                      : compareNaturally(a.second, b.second) < 0;
        });
        std::ranges::transform(keyed, section.entries.begin(),
                               [](auto &each) { return std::move(each.second); });
    }
}

} // namespace ks
