#pragma once

#include "models/present/reports/side_by_side.h"
#include "views/widgets/pane.h"

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;

namespace ks {

class SideBySideModel;
class TableView;

/// The pinned runs and the selected one side by side, each against the baseline.
class ComparePane : public Pane {
    Q_OBJECT

public:
    ComparePane(Workspace &workspace, QWidget *parent);

    /// Shows a button for the action.
    void offer(QAction *action);

private:
    void refresh() override;
    static void describe(Plot &plot, const SideBySide &content);
    void showContent(const SideBySide &content, Plot plot);

    SideBySideModel *m_model;
    TableView *m_table; ///< Made first, as Tab skips widgets made before a focus proxy.
    QBoxLayout *m_controls;
    QCheckBox *m_onlyDifferences;
    QLabel *m_caption;

    QComboBox *m_view;
    PlotPanel *m_chart;
};

} // namespace ks
