#pragma once

#include "views/widgets/pane.h"

class QLabel;
class QTreeView;

namespace ks {

class OperationModel;

/// The operations among the runs that the search finds, each with its leader and its boards.
class OperationPane : public Pane {
    Q_OBJECT

public:
    OperationPane(Workspace &workspace, QWidget *parent);

Q_SIGNALS:
    /// The search has been narrowed to one board.
    void boardOpened();

private:
    void refresh() override;
    void revealSelected();
    void openBoard(const QModelIndex &index);

    OperationModel *m_model;
    QTreeView *m_tree;
    QLabel *m_empty;
    bool m_foundChanged = true;
    bool m_revealing = false; ///< Set while the tree follows the selection.
};

} // namespace ks
