#pragma once

#include "models/analysis/operations.h"
#include "models/items/run_columns.h"
#include "models/items/sorted_model.h"

namespace ks {

/// Operations, each shown by its leader, and under each its boards if it has several.
class OperationModel : public SortedModel<QAbstractItemModel> {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Operation,
        Gpu,
        Leader,
        Author,
        Licence,
        Language,
        Time,
        Limit,
        Runs
    };

    explicit OperationModel(QObject *parent = nullptr);

    void setOperations(CatalogPtr catalog, std::vector<OperationSummary> operations);
    const CatalogPtr &catalog() const { return m_catalog; }
    /// Returns the run's board, or its operation if that has only one. Invalid if it is not shown.
    QModelIndex boardOf(Row row) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

private:
    static std::vector<Heading> headings();
    void arrange(int sortColumn, Qt::SortOrder order) override;
    const OperationSummary &operationAt(int row) const { return m_operations[m_order[row]]; }
    QVariant operationData(const OperationSummary &operation, Column column, int role) const;
    QVariant boardData(const Run &best, Column column, int role) const;

    CatalogPtr m_catalog;
    std::vector<OperationSummary> m_operations;
    std::vector<std::size_t> m_order;
};

} // namespace ks
