#pragma once

#include "views/widgets/page_pane.h"

class QLabel;
class QProgressBar;

namespace ks {

class QueueModel;
class TableView;

/// The queue's progress, its items, and its summary.
class QueuePage : public PagePane {
    Q_OBJECT

public:
    QueuePage(Workspace &workspace, QWidget *parent);

    void exportShown() override;

private:
    void refresh() override;
    QString describeProgress(const RerunQueue &queue) const;
    void selectRunOf(int item);

    QueueModel *m_model;
    QLabel *m_state;
    QLabel *m_summary;
    QLabel *m_reason; ///< The current item's, whole.
    TableView *m_table;
    QProgressBar *m_progress;
    QAction *m_cancel, *m_resume, *m_retry, *m_export;
};

} // namespace ks
