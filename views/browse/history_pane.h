#pragma once

#include "views/widgets/pane.h"

class QLabel;
class QTreeView;

namespace ks {

class HistoryModel;

/// The series among the runs that the search finds, with the worst recent regression first.
class HistoryPane : public Pane {
    Q_OBJECT

public:
    HistoryPane(Workspace &workspace, QWidget *parent);

Q_SIGNALS:
    void seriesChosen();

private:
    void refresh() override;
    void compareAcross(const QModelIndex &index);

    HistoryModel *m_model;
    QTreeView *m_tree;
    QLabel *m_empty;
    bool m_revealing = false; ///< Set while the tree follows the selection.
};

} // namespace ks
