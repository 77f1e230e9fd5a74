#include "views/ranking_pane.h"

#include "views/charts/bar_chart.h"
#include "views/table_view.h"
#include "views/theme.h"

#include <QGridLayout>
#include <QLabel>

namespace ks {

RankingPane::RankingPane(QWidget *parent)
    : QWidget(parent),
      m_model(new RunTableModel({RunColumn::Rank, RunColumn::Implementation, RunColumn::Project,
                                 RunColumn::Time, RunColumn::TimesBest},
                                this)),
      m_caption(plainLabel(this, Tone::Quiet)),
      m_list(
          new TableView(m_model, {{"000/000"}, {"", 3}, {"", 2}, {"00.0 ms"}, {"00.00×"}}, this)),
      m_chart(new BarChart(this))
{
    m_list->setObjectName("ranking");
    m_list->setAccessibleName(tr("Ranked runs of the group"));
    m_list->showRatioBars(m_model->columnOf(RunColumn::TimesBest));
    m_caption->setContentsMargins(10, 6, 10, 6);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_caption, 0, 0, 1, 2);
    layout->addWidget(m_list, 1, 0);
    layout->addWidget(m_chart, 1, 1);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 11);
    layout->setColumnStretch(1, 9);
    m_chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &selection) {
                if (!selection.isEmpty() && m_model->runAt(selection.first().top()) != m_row)
                    Q_EMIT activated(m_model->runAt(selection.first().top()));
            });
    connect(m_chart, &BarChart::activated, this, &RankingPane::activated);
    connect(m_chart, &BarChart::capacityChanged, this, &RankingPane::drawBars);
}

void RankingPane::showRun(const CatalogPtr &catalog, std::optional<Row> row)
{
    const bool sameGroup = catalog == m_catalog && row && m_row &&
                           catalog->runs.group[*row] == catalog->runs.group[*m_row];
    m_catalog = catalog;
    m_row = row;
    drawBars();
    if (!row) {
        m_model->setRuns(catalog, {});
        return;
    }
    const std::span<const Row> members = Run(*catalog, *row).groupMembers();
    if (!sameGroup)
        m_model->setRuns(catalog, {members.begin(), members.end()});
    m_list->setCurrentIndex(m_model->indexOf(*row));
}

void RankingPane::drawBars()
{
    if (!m_row) {
        m_chart->setBars({});
        m_caption->setText(tr("Select a run to see the runs that it may be compared with."));
        return;
    }
    const Run run(*m_catalog, *m_row);
    m_chart->setBars(RankingBars::of(run, m_chart->capacity()));
    const auto ranked = static_cast<int>(run.group().ranked);
    QString text = tr("Same workload, protocol, environment and metric: %1 ranked").arg(ranked);
    if (const auto excluded = std::ssize(run.groupMembers()) - ranked)
        text += tr(", %1 excluded").arg(excluded);
    if (const auto drawn = std::ssize(m_chart->bars().bars); drawn < ranked)
        text += tr(", %1 charted").arg(drawn);
    m_caption->setText(text + '.');
}

} // namespace ks
