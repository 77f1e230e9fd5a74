#pragma once

#include "views/widgets/pane.h"

class QTreeView;

namespace ks {

class GroupTreeModel;

/// The comparison groups in which the search finds a run, as a tree.
class GroupPane : public Pane {
    Q_OBJECT

public:
    GroupPane(Workspace &workspace, QWidget *parent);

private:
    void refresh() override;

    GroupTreeModel *m_model;
    QTreeView *m_tree;
    bool m_foundChanged = true;
    bool m_revealing = false; ///< Set while the tree follows the selection.
};

} // namespace ks
