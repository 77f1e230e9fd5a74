#include "views/rerun/reruns_pane.h"

#include "models/items/run_table_model.h"
#include "models/present/plots/plots.h"
#include "models/rerun/result/stored_rerun.h"
#include "views/charts/plot_panel.h"
#include "views/style/controls.h"
#include "views/widgets/item_views.h"

#include <QToolButton>

namespace ks {

RerunsPane::RerunsPane(Workspace &workspace, QWidget *parent)
    : Pane(workspace, {&Workspace::selectionChanged}, parent),
      m_model(new RunTableModel(
          {RunColumn::Observed, RunColumn::Implementation, RunColumn::Gpu, RunColumn::Time}, this)),
      m_list(new TableView(m_model, this)),
      m_chart(addChart("rerunHistory", tr("Reruns over time"))), m_controls(controlRow())
{
    setNames(m_list, "reruns", tr("Your reruns of the selected run"));
    setFocusProxy(m_list);
    m_chart->putCaptionBelowButtons();
    m_controls->addStretch();
    QBoxLayout *left = tightLayout(QBoxLayout::TopToBottom, nullptr);
    left->addLayout(m_controls);
    left->addWidget(m_list, 1);
    QBoxLayout *layout = tightLayout(QBoxLayout::LeftToRight, this);
    layout->addLayout(left, 4);
    layout->addWidget(m_chart, 5);
    followCurrentRun(m_list, [this, &workspace](Row row) {
        if (m_catalog == workspace.catalog())
            workspace.select(row);
    });
}

void RerunsPane::offer(QAction *action)
{
    m_controls->insertWidget(m_controls->count() - 1, smallButton(action, this));
}

void RerunsPane::refresh()
{
    const std::optional<Run> run = workspace().selectedRun();
    const Rows rows = run ? rerunsOf(run->catalog(), subjectOf(*run)) : Rows();
    const bool sameCatalog =
        std::exchange(m_catalog, workspace().catalog()) == workspace().catalog();
    if (!sameCatalog || rows != m_model->rows() || !run || !run->isLocal())
        m_model->setRuns(m_catalog, rows);
    if (run && run->isLocal())
        moveTo(m_list, m_model->indexOf(run->row()));
    m_chart->setPlot(run ? rerunHistoryPlot(*run)
                         : Plot::saying(tr("Select a run to see your reruns of it.")));
}

} // namespace ks
