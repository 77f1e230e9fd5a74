#pragma once

#include "models/analysis/history/history.h"
#include "models/items/column_model.h"

namespace ks {

/// Lists series, and under each its changes, the latest first. The runs with no date stand under a
/// last row of their own.
class HistoryModel : public SortedModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Operation, Workload, Implementation, Gpu, Runs, Latest, State };

    explicit HistoryModel(QObject *parent = nullptr);

    void setHistories(CatalogPtr catalog, std::vector<History> histories);
    const CatalogPtr &catalog() const { return m_catalog; }
    /// Returns the change in that row, or for a series its last change.
    std::optional<LevelChange> changeAt(const QModelIndex &index) const;
    /// Returns the index of the series that has this run as a point.
    QModelIndex indexOf(Row row) const;

private:
    std::size_t topRows() const override { return m_order.size() + (m_undated.empty() ? 0 : 1); }
    std::size_t rowsUnder(const QModelIndex &parent) const override;
    QVariant cell(const QModelIndex &index, int role) const override;
    void arrange(int sortColumn, Qt::SortOrder order) override;
    /// Returns null for the row that holds the runs with no date.
    const History *historyAt(const QModelIndex &index) const;
    QVariant seriesData(const History &history, Column column, int role) const;
    QVariant changeData(const LevelChange &change, Column column, int role) const;
    QVariant undatedData(const QModelIndex &index, int role) const;

    CatalogPtr m_catalog;
    std::vector<History> m_histories;
    std::vector<const History *> m_order;
    Rows m_undated;
};

} // namespace ks
