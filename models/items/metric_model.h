#pragma once

#include "models/items/column_model.h"
#include "models/present/kernels/insight.h"

namespace ks {

/// A profiler's metrics for one kernel or for two, narrowed by a search.
class MetricModel : public ColumnModel {
    Q_OBJECT

public:
    explicit MetricModel(QObject *parent = nullptr) : ColumnModel({}, parent) {}

    /// The table has one column of values if `nameBefore` is empty.
    void setMetrics(std::vector<MetricRow> rows, const QString &nameBefore,
                    const QString &nameAfter);
    /// Keeps the metrics whose names hold each of the words.
    void search(const QString &words);

private:
    std::size_t topRows() const override { return m_found.size(); }
    QVariant cell(const QModelIndex &index, int role) const override;

    std::vector<MetricRow> m_rows;
    std::vector<const MetricRow *> m_found;
    QString m_words;
};

} // namespace ks
