#pragma once

#include "models/items/column_model.h"
#include "models/present/history_sections.h"

namespace ks {

/// Lists the headings of a history, and under each its series.
class HistoryModel : public SortedModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Operation, Workload, Implementation, Gpu, Runs, Latest, State };

    explicit HistoryModel(QObject *parent = nullptr);

    void setSections(CatalogPtr catalog, std::vector<HistorySection> sections);
    const CatalogPtr &catalog() const { return m_catalog; }
    const HistorySection &sectionAt(int row) const { return shown()[row]; }
    /// Returns nothing for a heading, or for a series with no change.
    std::optional<LevelChange> changeAt(const QModelIndex &index) const;
    /// Returns the row of this run or, failing that, the first row of its workload and code.
    QModelIndex indexOf(Row row) const;

private:
    const std::vector<HistorySection> &shown() const
    {
        return m_sorted.empty() ? m_given : m_sorted;
    }
    std::size_t topRows() const override { return shown().size(); }
    std::size_t rowsUnder(const QModelIndex &parent) const override
    {
        return shown()[parent.row()].entries.size();
    }
    QVariant cell(const QModelIndex &index, int role) const override;
    /// Sorts the series under each heading.
    void arrange(int sortColumn, Qt::SortOrder order) override;
    QVariant entryData(const HistorySection::Entry &entry, Column column, int role) const;

    CatalogPtr m_catalog;
    std::vector<HistorySection> m_given;
    std::vector<HistorySection> m_sorted; ///< It is empty unless a column is sorted.
};

} // namespace ks
