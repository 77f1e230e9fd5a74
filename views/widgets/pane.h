#pragma once

#include "models/base/latest_job.h"
#include "models/session/workspace.h"

#include <QAction>
#include <QTimer>
#include <QWidget>

namespace ks {

class PlotPanel;

/// A view of the workspace that redraws once after any number of changes, and not while hidden.
class Pane : public QWidget {
    Q_OBJECT

protected:
    using Change = void (Workspace::*)();

    Pane(Workspace &workspace, std::initializer_list<Change> changes, QWidget *parent);

    Workspace &workspace() const { return m_workspace; }
    /// Returns a chart whose clicks select runs, and whose messages reach the user.
    PlotPanel *addChart(const QString &name, const QString &title);
    /// Returns one of the actions of the window's menus.
    QAction *action(const QString &name) const { return window()->findChild<QAction *>(name); }

    /// A refresh uses this job for work over many runs or samples.
    LatestJob &job() { return m_job; }
    /// Empties the chart while the job is late, as it may be about another run.
    void clearWhenLate(PlotPanel *chart);

    void invalidate();
    virtual void refresh() = 0;
    void showEvent(QShowEvent *event) override;

private:
    Workspace &m_workspace;
    QTimer m_timer;
    LatestJob m_job{this};
    bool m_stale = true;
};

} // namespace ks
