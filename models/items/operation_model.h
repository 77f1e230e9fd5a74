#pragma once

#include "models/analysis/operations.h"
#include "models/items/column_model.h"

namespace ks {

/// Operations, or the groups of one operation, each with its best time, its field and its leader.
class OperationModel : public SortedModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Operation,
        Gpu,
        Shapes,
        Type,
        Time,
        Limit,
        Field,
        Leader,
        Runs,
        Licence
    };

    /// A row is an operation, an operation at one batch size, or one group of an operation.
    enum class Listing : std::uint8_t { Operations, AtOneSize, Groups };

    explicit OperationModel(QObject *parent = nullptr);

    void setOperations(CatalogPtr catalog, std::vector<OperationSummary> operations,
                       Listing listing = Listing::Operations);
    const CatalogPtr &catalog() const { return m_catalog; }
    const OperationSummary &operationAt(int row) const { return m_operations[m_order[row]]; }
    /// Returns the row that has the run's group, or an invalid index.
    QModelIndex indexOf(Row row) const;

private:
    std::size_t topRows() const override { return m_order.size(); }
    QVariant cell(const QModelIndex &index, int role) const override;
    void arrange(int sortColumn, Qt::SortOrder order) override;
    static std::vector<Heading> headings(Listing listing);
    QVariant cellOf(const OperationSummary &operation, Column column, int role) const;
    QString textOf(const OperationSummary &operation, Column column) const;
    QString helpOf(const OperationSummary &operation, Column column) const;
    /// Returns NaN for a column that sorts by its text, or for an unknown value.
    double numberOf(const OperationSummary &operation, Column column) const;

    CatalogPtr m_catalog;
    std::vector<OperationSummary> m_operations;
    std::vector<std::size_t> m_order;
    Listing m_listing = Listing::Operations;
};

} // namespace ks
