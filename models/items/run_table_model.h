#pragma once

#include "models/base/latest_job.h"
#include "models/items/column_model.h"
#include "models/items/run_columns.h"

namespace ks {

/// A table of some of a catalog's runs. It holds row numbers, and makes a cell's text on demand.
class RunTableModel : public SortedModel {
    Q_OBJECT

public:
    explicit RunTableModel(std::vector<RunColumn> columns, QObject *parent = nullptr);

    /// `rows` are in the catalog's order. With a very large catalog a sort is done a moment later,
    /// with another reset.
    void setRuns(CatalogPtr catalog, Rows rows);
    const CatalogPtr &catalog() const { return m_catalog; }
    const Rows &rows() const { return m_shown; }
    /// Finishes a pending background sort at once, on this thread.
    void finishSorting();
    /// Returns an invalid index if the run is not shown.
    QModelIndex indexOf(Row row) const;

    RunColumn columnAt(int position) const { return m_columns[position]; }
    /// Returns the exact values of some runs and columns, separated by tabs, for a spreadsheet.
    QString asSpreadsheet(const Rows &rows, const std::vector<int> &columns) const;

Q_SIGNALS:
    void sortIsSlow();
    void sortedLate();

protected:
    Run runAt(const QModelIndex &index) const { return {*m_catalog, m_shown[index.row()]}; }
    QVariant cell(const QModelIndex &index, int role) const override;

private:
    std::size_t topRows() const override { return m_shown.size(); }
    void arrange(int sortColumn, Qt::SortOrder order) override;

    void sortWhole(const Field &field, Qt::SortOrder order);
    void adoptSorted(Rows rows);
    void pickFromSorted();

    /// The whole catalog sorted by one column. Each search then only picks its rows from this.
    struct Sorted {
        const Field *field = nullptr;
        Qt::SortOrder order = Qt::AscendingOrder;
        Rows rows;
    };

    std::vector<RunColumn> m_columns;

    CatalogPtr m_catalog;
    Rows m_given;
    Rows m_shown;
    Sorted m_sorted;
    LatestJob m_sorting{this};
};

} // namespace ks
