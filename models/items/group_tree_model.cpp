#include "models/items/group_tree_model.h"

#include "models/analysis/recency.h"
#include "models/base/format.h"
#include "models/base/text.h"

#include <algorithm>

namespace ks {
namespace {

/// These are the leading columns, which a table of runs has too.
constexpr std::array runColumns = {RunColumn::Operation, RunColumn::Workload, RunColumn::Gpu,
                                   RunColumn::Implementation, RunColumn::Time};

std::int64_t sharingRank(const Run &run)
{
    const auto rankOf = [&](Row row) { return run.catalog().runs.rank[row]; };
    return std::ssize(std::ranges::equal_range(run.groupMembers().first(run.group().ranked),
                                               run.rank(), {}, rankOf));
}

std::int64_t excludedFrom(const Group &group)
{
    return std::int64_t{group.members.count} - group.ranked;
}

/// A group shows its best run. Where a run was repeated on a later date, only the latest repeat
/// counts.
Row leaderOf(const Run &member)
{
    const std::span<const Row> members = member.groupMembers();
    // This is asked for every group, and a published run is never outdated.
    return members.size() == 1 || Run(member.catalog(), members.front()).isPublished()
               ? members.front()
               : withoutOutdated(member.catalog(), members).front();
}

QString notesOn(const Run &leader)
{
    QStringList notes;
    if (leader.rank() > 1)
        notes << Text::tr("the latest of its repeats");
    else if (const std::int64_t tied = sharingRank(leader); tied > 1)
        notes << Text::tr("%1 tie for first").arg(tied);
    if (const std::int64_t excluded = excludedFrom(leader.group()))
        notes << Text::tr("%1 excluded").arg(excluded);
    return notes.join(", ");
}

} // namespace

std::vector<Heading> GroupTreeModel::headings()
{
    std::vector<Heading> all = headingsOf(runColumns);

    all[Leader].title = tr("Leader");
    all.push_back({tr("Margin"), "0.0000×", 0, true,
                   tr("For a group, the second rank's value over the leader's. For a run, "
                      "its own over the leader's.")});
    all.push_back({tr("Runs"), "000", 0, true});
    all.push_back(
        {tr("Ties and exclusions"), Text::tr("its status is %1").arg("runtime_error"), 2});
    return all;
}

GroupTreeModel::GroupTreeModel(QObject *parent) : SortedModel(headings(), parent) {}

void GroupTreeModel::setRuns(CatalogPtr catalog, const Rows &rows)
{
    beginResetModel();
    m_catalog = std::move(catalog);
    m_given.clear();
    // A group's runs are next to each other in the catalog's order.
    Index last = UINT32_MAX;
    for (const Row row : rows) {
        if (const Index group = m_catalog->runs.group[row]; std::exchange(last, group) != group)
            m_given.push_back(leaderOf({*m_catalog, row}));
    }
    endReset();
}

QModelIndex GroupTreeModel::groupOf(Row row) const
{
    const Row leader = leaderOf({*m_catalog, row});
    return index(static_cast<int>(std::ranges::find(m_leaders, leader) - m_leaders.begin()), 0);
}

std::size_t GroupTreeModel::rowsUnder(const QModelIndex &parent) const
{
    return Run(*m_catalog, m_leaders[parent.row()]).group().members.count;
}

QVariant GroupTreeModel::cell(const QModelIndex &index, int role) const
{
    const auto column = static_cast<Column>(index.column());
    const bool isGroup = index.internalId() == 0;
    const Run leader(*m_catalog, m_leaders[isGroup ? index.row() : index.internalId() - 1]);
    const Run run(*m_catalog, isGroup ? leader.row() : leader.groupMembers()[index.row()]);
    if (role == RunRole)
        return run.row();
    return isGroup ? groupData(run, column, role) : memberData(run, column, role);
}

QVariant GroupTreeModel::groupData(const Run &leader, Column column, int role) const
{
    const std::optional<double> margin = column == Margin ? marginOf(leader.group()) : std::nullopt;
    const QString none = QString::fromUtf16(unknownMark);
    switch (column) {
    case Margin: return textData(margin ? formatMargin(*margin) : none, column, Tone::Normal, role);
    case Runs:
        return textData(formatCount(leader.group().members.count), column, Tone::Quiet, role);
    case Notes: return textData(notesOn(leader), column, Tone::Warning, role);
    default:
        if (leader.rank() == 0 && (column == Leader || column == Time))
            return textData(none, column, Tone::Quiet, role);
        return cellData(leader, runColumns[column], role);
    }
}

QVariant GroupTreeModel::memberData(const Run &run, Column column, int role) const
{
    switch (column) {
    case Operation:
        return textData(run.rank() == 0 ? tr("excluded") : tr("rank %1").arg(run.rank()), column,
                        Tone::Quiet, role);
    case Leader:
    case Time: return cellData(run, runColumns[column], role);
    case Margin: return cellData(run, RunColumn::TimesBest, role);
    case Notes:
        if (run.rank() == 0)
            return textData(run.exclusions().join(", "), column, Tone::Bad, role);
        return textData(sharingRank(run) > 1 ? tr("tied") : QString(), column, Tone::Quiet, role);
    default: return {};
    }
}

QVariant GroupTreeModel::textData(const QString &text, Column column, Tone tone, int role) const
{
    switch (role) {
    case Qt::DisplayRole: return text;
    case Qt::ToolTipRole: return plainToolTip(text);
    case Qt::TextAlignmentRole: return heading(column).alignment();
    case ToneRole: return static_cast<int>(tone);
    default: return {};
    }
}

void GroupTreeModel::arrange(int sortColumn, Qt::SortOrder order)
{
    static constexpr std::array<Field, 3> ownFields = {
        Field{"margin", nullptr,
              [](const Run &run) {
                  const std::optional<double> margin = marginOf(run.group());
                  return margin ? *margin : FieldValue();
              }},
        Field{"runs", nullptr,
              [](const Run &run) { return FieldValue(std::int64_t{run.group().members.count}); }},
        Field{"notes", nullptr, [](const Run &run) {
                  const std::int64_t count =
                      excludedFrom(run.group()) + std::max<std::int64_t>(sharingRank(run) - 1, 0);
                  return count > 0 ? count : FieldValue();
              }}};
    m_leaders = m_given;
    if (m_catalog && sortColumn >= 0) {
        sortRows(*m_catalog, m_leaders,
                 sortColumn < Margin ? fieldOf(runColumns[sortColumn])
                                     : ownFields[sortColumn - Margin],
                 order);
    }
}

} // namespace ks
