#include "views/widgets/pane.h"

#include "views/charts/plot_panel.h"

namespace ks {

Pane::Pane(Workspace &workspace, std::initializer_list<Change> changes, QWidget *parent)
    : QWidget(parent), m_workspace(workspace)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (isVisible() && std::exchange(m_stale, false))
            refresh();
    });
    for (const Change change : changes)
        connect(&workspace, change, this, &Pane::invalidate);
}

PlotPanel *Pane::addChart(const QString &name, const QString &title)
{
    auto *chart = new PlotPanel(name, title, this);
    connect(chart, &PlotPanel::activated, this, [this, chart](Row row) {
        // A chart can be a moment behind a reload, and its rows are then another catalog's.
        if (chart->plot().catalog == m_workspace.catalog())
            m_workspace.select(row);
    });
    connect(chart, &PlotPanel::said, &m_workspace, &Workspace::say);
    return chart;
}

void Pane::clearWhenLate(PlotPanel *chart)
{
    connect(&m_job, &LatestJob::late, chart,
            [chart] { chart->setPlot(Plot::saying(tr("Drawing…"))); });
}

void Pane::invalidate()
{
    m_stale = true;
    m_timer.start(0);
}

void Pane::showEvent(QShowEvent *)
{
    if (std::exchange(m_stale, false))
        refresh();
}

} // namespace ks
