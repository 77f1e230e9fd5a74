#pragma once

#include "models/items/column_model.h"
#include "models/items/run_columns.h"

namespace ks {

/// Comparison groups, each shown by its leader, and under each all of its runs.
class GroupTreeModel : public SortedModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Operation, Workload, Gpu, Leader, Time, Margin, Runs, Notes };

    explicit GroupTreeModel(QObject *parent = nullptr);

    /// Shows the groups that have one of these runs.
    void setRuns(CatalogPtr catalog, const Rows &rows);
    /// Returns an invalid index if the run's group is not shown.
    QModelIndex groupOf(Row row) const;

private:
    std::size_t topRows() const override { return m_leaders.size(); }
    std::size_t rowsUnder(const QModelIndex &parent) const override;
    QVariant cell(const QModelIndex &index, int role) const override;
    static std::vector<Heading> headings();
    /// Sorts the groups. Their runs stay in the order of their ranks.
    void arrange(int sortColumn, Qt::SortOrder order) override;
    QVariant groupData(const Run &leader, Column column, int role) const;
    QVariant memberData(const Run &run, Column column, int role) const;
    QVariant textData(const QString &text, Column column, Tone tone, int role) const;

    CatalogPtr m_catalog;
    Rows m_given; ///< Each group's first run.
    Rows m_leaders;
};

} // namespace ks
