#pragma once

#include "views/widgets/page_pane.h"

namespace ks {

class RerunListModel;
class TableView;

/// The user's saved reruns, the latest first.
class RerunsPage : public PagePane {
    Q_OBJECT

public:
    RerunsPage(Workspace &workspace, QWidget *parent);

    void exportShown() override;

private:
    void refresh() override;

    RerunListModel *m_model;
    TableView *m_table;
    bool m_isStale = true;
};

} // namespace ks
