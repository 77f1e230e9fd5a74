#pragma once

#include "models/rerun/run/inspection.h"
#include "views/widgets/page_pane.h"

class QComboBox;

namespace ks {

class InsightView;

/// The inside of the selected run's kernels, or of those in a file.
class InspectPage : public PagePane {
    Q_OBJECT

public:
    InspectPage(Workspace &workspace, QWidget *parent);

    /// Shows a `.cu`, `.cubin` or `.ptx` file or a library, or with an empty path the selected run.
    void showFile(const QString &path);

private:
    void refresh() override;
    void showInspected(const Inspected &inspected, const Fact &failure);

    QString m_path;
    /// This says what the job was last started for, so that a reload does not start it again.
    QString m_shown;
    InspectionJob m_inspection;
    QComboBox *m_architecture;
    QLabel *m_state;
    InsightView *m_insight;
};

} // namespace ks
