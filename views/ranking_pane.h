#pragma once

#include "models/items/run_table_model.h"

#include <QWidget>

class QLabel;

namespace ks {

class BarChart;
class TableView;

/// The selected run's comparison group, as a ranked list and as bars.
class RankingPane : public QWidget {
    Q_OBJECT

public:
    explicit RankingPane(QWidget *parent);

    void showRun(const CatalogPtr &catalog, std::optional<Row> row);

Q_SIGNALS:
    void activated(ks::Row row);

private:
    void drawBars();

    CatalogPtr m_catalog;
    std::optional<Row> m_row;
    RunTableModel *m_model;
    QLabel *m_caption;
    TableView *m_list;
    BarChart *m_chart;
};

} // namespace ks
