#pragma once

#include "models/present/plots/plot.h"
#include "views/widgets/pane.h"

class QComboBox;

namespace ks {

/// A pane that is one chart about the selected run, perhaps with a choice of what it shows.
class ChartPane : public Pane {
    Q_OBJECT

public:
    static ChartPane *spread(Workspace &workspace, QWidget *parent);
    static ChartPane *record(Workspace &workspace, QWidget *parent);
    static ChartPane *history(Workspace &workspace, QWidget *parent);
    static ChartPane *gpus(Workspace &workspace, QWidget *parent);
    static ChartPane *sweep(Workspace &workspace, QWidget *parent);
    static ChartPane *scaling(Workspace &workspace, QWidget *parent);
    static ChartPane *roofline(Workspace &workspace, QWidget *parent);

private:
    /// A plot's maker calls this with the available options, and gets the user's choice.
    using Choose = std::function<QString(const QStringList &)>;
    struct Asked {
        Run run; ///< The selected run.
        const Rows &found;
        double margin;
        Choose choose;
    };
    using Maker = Plot (*)(const Asked &);

    ChartPane(Workspace &workspace, const QString &name, const QString &accessibleName, Maker make,
              QWidget *parent);
    void refresh() override;

    Maker m_make;
    QString m_chosen;
    QComboBox *m_choice;
    PlotPanel *m_chart;
};

} // namespace ks
