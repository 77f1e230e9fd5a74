#pragma once

#include "views/widgets/page_pane.h"

namespace ks {

class OperationModel;
class TableView;

/// The selected run's operation: its groups, and how time and speed of light go by shape and GPU.
class ShapesPage : public PagePane {
    Q_OBJECT

public:
    ShapesPage(Workspace &workspace, QWidget *parent);

    void exportShown() override;

private:
    void refresh() override;
    void revealSelected();

    OperationModel *m_model;
    TableView *m_table;
    bool m_revealing = false; ///< Set while the table follows the selection.
};

} // namespace ks
