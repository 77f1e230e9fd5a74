#pragma once

#include "models/base/latest_job.h"
#include "models/rerun/engines/torch/preparation.h"

#include <QDialog>

class QProgressBar;
class QPushButton;

namespace ks {

class PageView;

/// Downloads what replays lack, shows where their code comes from, and asks before it is run.
class PreparationDialog : public QDialog {
    Q_OBJECT

public:
    using Start = std::function<void(const RerunOptions &)>;

    /// Calls `start` at once where there is nothing to download or to ask, and never after a no.
    static void prepare(const CatalogPtr &catalog, const Rows &rows, const RerunOptions &options,
                        QWidget *parent, const Start &start);

private:
    PreparationDialog(const CatalogPtr &catalog, const Rows &rows, const RerunOptions &options,
                      QWidget *parent);
    void ask();

    Preparation m_prepared;
    PageView *m_page;
    QProgressBar *m_progress;
    QPushButton *m_run = nullptr;
    LatestJob m_job{this};
};

} // namespace ks
