#pragma once

#include "models/present/plots/run_charts.h"
#include "views/widgets/pane.h"

class QComboBox;

namespace ks {

/// One chart about the selected run. Its name is a menu of the charts that suit the run.
class ChartPane : public Pane {
    Q_OBJECT

public:
    /// It shows the first of `offered` that suits the run, until the user chooses another.
    ChartPane(Workspace &workspace, const QString &name, std::vector<RunChart> offered,
              QWidget *parent);
    /// Returns a pane that offers every chart, starts from the run's main one, and remembers the
    /// user's choice.
    static ChartPane *general(Workspace &workspace, const QString &name, QWidget *parent);

    /// The chosen chart stays while it suits the selection, and comes back when it does again.
    void choose(RunChart chart);

private:
    void refresh() override;

    std::vector<RunChart> m_offered;
    bool m_isGeneral = false;
    std::optional<RunChart> m_chosen;
    bool m_justChosen = false; ///< The user chose the chart since the selection last changed.
    QString m_option;
    QComboBox *m_charts;
    QComboBox *m_options;
    PlotPanel *m_panel;
};

} // namespace ks
