#pragma once

#include "models/items/column_model.h"
#include "models/present/reports/side_by_side.h"

namespace ks {

/// A column of labels, then one for each run. Each run's outcome comes first, then its fields.
class SideBySideModel : public ColumnModel {
    Q_OBJECT

public:
    explicit SideBySideModel(QObject *parent = nullptr) : ColumnModel({}, parent) {}

    void setContent(const SideBySide &content, bool onlyDifferences);

private:
    std::size_t topRows() const override { return m_cells.size(); }
    QVariant cell(const QModelIndex &index, int role) const override;
    struct Cell {
        QString text;
        Tone tone = Tone::Normal;
        QString explanation;
    };

    static Cell intervalOf(const Comparison &comparison);
    void addOutcome(const SideBySide &content);

    std::vector<std::vector<Cell>> m_cells;
};

} // namespace ks
