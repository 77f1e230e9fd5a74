#pragma once

#include "models/analysis/sets/set_comparison.h"
#include "models/items/column_model.h"

namespace ks {

/// The pairs of two sets. Until a column is sorted, the candidate's worst come first, and what
/// only one side has comes last.
class PairModel : public SortedModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Operation,
        Workload,
        Shared,
        Baseline,
        Candidate,
        Speedup,
        Outcome
    };

    explicit PairModel(QObject *parent = nullptr);

    using SharedComparison = std::shared_ptr<const SetComparison>;
    /// Returns the comparison with its pairs sorted by a column, or for -1 in the model's own
    /// order. Any thread may call it.
    static SharedComparison arranged(SetComparison comparison, int sortColumn, Qt::SortOrder order);

    /// `catalog` is that of the pairs' runs, and the comparison is arranged() in the model's own
    /// order.
    void setComparison(CatalogPtr catalog, SharedComparison comparison);
    const CatalogPtr &catalog() const { return m_catalog; }
    const SharedComparison &comparison() const { return m_comparison; }
    /// Returns the row whose pair has this run, or an invalid index.
    QModelIndex indexOf(Row row) const;

private:
    std::size_t topRows() const override { return m_comparison->pairs.size(); }
    QVariant cell(const QModelIndex &index, int role) const override;
    void arrange(int sortColumn, Qt::SortOrder order) override;
    static QVariant cellOf(const RunPair &pair, Column column, int role, double margin);

    CatalogPtr m_catalog;
    SharedComparison m_given = std::make_shared<SetComparison>();
    SharedComparison m_comparison = m_given;
};

} // namespace ks
