#pragma once

#include "models/items/run_table_model.h"

#include <unordered_map>

namespace ks {

/// The user's reruns, each with how it came out.
class RerunListModel : public RunTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { When, Operation, Shape, Type, Code, Gpu, Time, Result };

    explicit RerunListModel(QObject *parent = nullptr);

    /// Lists the latest first.
    void setReruns(CatalogPtr catalog, Rows rows, double margin);

private:
    QVariant cell(const QModelIndex &index, int role) const override;
    const Cell &resultOf(const Run &local) const;

    double m_margin = 0;
    /// A result is made when its row is first shown, as that reads the samples from disk.
    mutable std::unordered_map<Row, Cell> m_results;
};

} // namespace ks
