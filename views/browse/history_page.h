#pragma once

#include "views/widgets/page_pane.h"

class QLabel;
class QTreeView;

namespace ks {

class HistoryModel;

/// The changes among the runs that the search finds, by commit or day, over the selected series.
class HistoryPage : public PagePane {
    Q_OBJECT

public:
    HistoryPage(Workspace &workspace, QWidget *parent);

    void exportShown() override;

private:
    void refresh() override;
    void unfold();
    void compareAcross(const QModelIndex &index);

    HistoryModel *m_model;
    QTreeView *m_tree;
    QLabel *m_empty;
    bool m_revealing = false; ///< Set while the tree follows the selection.
};

} // namespace ks
