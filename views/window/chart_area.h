#pragma once

#include "views/widgets/pane.h"

class QStackedWidget;
class QToolButton;

namespace ks {

class ComparePane;
class RerunsPane;

/// Shows a chart that suits the selected run, with buttons for the others that have data to show.
class ChartArea : public Pane {
    Q_OBJECT

public:
    /// These numbers are stored in the settings, so they must not change.
    enum Chart : std::uint8_t {
        Distribution,
        Ranking,
        Spread,
        Record,
        Sweep,
        Roofline,
        Compare,
        Reruns,
        Gpus,
        OverTime,
        Scaling,
        ChartCount
    };

    ChartArea(Workspace &workspace, QWidget *parent);

    /// The chosen chart stays while it suits the selection, and comes back when it does again.
    void choose(Chart chart);
    /// Returns -1 if the user has not chosen, and this area picks the chart.
    int chosen() const { return m_chosen; }
    void restore(int chosen);
    QString titleOf(Chart chart) const;
    QWidget *paneOf(Chart chart) const;
    QWidget *shownPane() const;
    ComparePane *compare() const { return m_compare; }
    RerunsPane *reruns() const { return m_reruns; }

private:
    void add(QWidget *pane, const QString &title);
    bool suits(Chart chart, const Run &run) const;
    Chart bestFor(const Run &run) const;
    void refresh() override;

    QStackedWidget *m_stack;
    std::vector<QToolButton *> m_buttons;
    ComparePane *m_compare;
    RerunsPane *m_reruns;
    int m_chosen = -1;
    bool m_justChosen = false; ///< The user chose the chart since the selection last changed.
};

} // namespace ks
