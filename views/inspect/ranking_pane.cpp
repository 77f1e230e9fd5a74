#include "views/inspect/ranking_pane.h"

#include "models/items/run_table_model.h"
#include "models/present/plots/plots.h"
#include "views/charts/plot_panel.h"
#include "views/style/controls.h"
#include "views/style/theme.h"
#include "views/widgets/item_views.h"

#include <QLabel>

namespace ks {

RankingPane::RankingPane(Workspace &workspace, QWidget *parent)
    : Pane(workspace, {&Workspace::selectionChanged}, parent),
      m_model(new RunTableModel({RunColumn::Rank, RunColumn::Implementation, RunColumn::Project,
                                 RunColumn::Time, RunColumn::TimesBest},
                                this)),
      m_caption(plainLabel(this, Tone::Quiet)), m_list(new TableView(m_model, this)),
      m_chart(addChart("rankingChart", tr("Ranking chart")))
{
    setNames(m_list, "ranking", tr("Ranked runs of the group"));
    setFocusProxy(m_list);
    m_caption->setContentsMargins(10, 6, 10, 6);
    QBoxLayout *left = tightLayout(QBoxLayout::TopToBottom, nullptr);
    left->addWidget(m_caption);
    left->addWidget(m_list, 1);
    QBoxLayout *layout = tightLayout(QBoxLayout::LeftToRight, this);
    layout->addLayout(left, 1);
    layout->addWidget(m_chart, 1);

    followCurrentRun(m_list, [this, &workspace](Row row) {
        if (m_catalog == workspace.catalog())
            workspace.select(row);
    });
    connect(m_chart->canvas(), &PlotCanvas::resized, this, &RankingPane::invalidate);
}

void RankingPane::refresh()
{
    const std::optional<Run> run = workspace().selectedRun();
    const bool sameCatalog =
        std::exchange(m_catalog, workspace().catalog()) == workspace().catalog();
    if (!run) {
        m_model->setRuns(m_catalog, {});
        m_chart->setPlot({});
        m_caption->setText(tr("Select a run to see the runs that it may be compared with."));
        return;
    }
    const std::span<const Row> members = run->groupMembers();
    if (!sameCatalog || !m_model->indexOf(run->row()).isValid())
        m_model->setRuns(m_catalog, {members.begin(), members.end()});
    moveTo(m_list, m_model->indexOf(run->row()));

    // The chart gets as many bars as there is room to label.
    const int line = fontMetrics().height();
    m_chart->setPlot(rankingPlot(*run, std::max(3, (height() - 6 * line) / (line + 9))));
    const auto ranked = static_cast<int>(run->group().ranked);
    m_caption->setText(
        tr("Same workload, protocol, environment and metric: %1 ranked, %2 excluded.")
            .arg(ranked)
            .arg(std::ssize(members) - ranked));
}

} // namespace ks
