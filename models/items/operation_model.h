#pragma once

#include "models/analysis/operations.h"
#include "models/items/column_model.h"
#include "models/items/run_columns.h"

namespace ks {

/// Operations, each shown by its leader, and under each its boards if it has several.
class OperationModel : public SortedModel {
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

private:
    std::size_t topRows() const override { return m_order.size(); }
    std::size_t rowsUnder(const QModelIndex &parent) const override;
    QVariant cell(const QModelIndex &index, int role) const override;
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
