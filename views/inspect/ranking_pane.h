#pragma once

#include "views/widgets/pane.h"

class QLabel;

namespace ks {

class RunTableModel;
class TableView;

/// The selected run's comparison group, as a ranked list and as bars.
class RankingPane : public Pane {
    Q_OBJECT

public:
    RankingPane(Workspace &workspace, QWidget *parent);

private:
    void refresh() override;

    CatalogPtr m_catalog; ///< The catalog that the list shows.
    RunTableModel *m_model;
    QLabel *m_caption;
    TableView *m_list;
    PlotPanel *m_chart;
};

} // namespace ks
