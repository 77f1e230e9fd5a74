#include "views/window/chart_area.h"

#include "models/analysis/history/history.h"
#include "models/analysis/operations.h"
#include "models/present/plots/plots.h"
#include "models/present/plots/sample_plots.h"
#include "models/rerun/result/stored_rerun.h"
#include "views/inspect/compare_pane.h"
#include "views/inspect/distribution_pane.h"
#include "views/inspect/ranking_pane.h"
#include "views/rerun/reruns_pane.h"
#include "views/style/controls.h"
#include "views/widgets/chart_pane.h"

#include <QStackedWidget>
#include <QToolButton>

namespace ks {
namespace {

/// The groups of an operation stand together, so a look at the two neighbours is enough.
bool hasOtherSizes(const Run &run)
{
    const Catalog &catalog = run.catalog();
    const std::span<const Group> own = groupsOfWorkload(run);
    const std::ptrdiff_t first = own.data() - catalog.groups.data();
    return run.workload().axes.count > 0 && run.workload().operation &&
           std::ranges::any_of(
               std::array{first - 1, first + std::ssize(own)}, [&](std::ptrdiff_t group) {
                   return group >= 0 && group < std::ssize(catalog.groups) &&
                          firstRunOf(catalog, catalog.groups[group]).workload().operation ==
                              run.workload().operation;
               });
}

} // namespace

ChartArea::ChartArea(Workspace &workspace, QWidget *parent)
    : Pane(workspace, {&Workspace::selectionChanged, &Workspace::pinsChanged}, parent),
      m_stack(new QStackedWidget(this)), m_compare(new ComparePane(workspace, m_stack)),
      m_reruns(new RerunsPane(workspace, m_stack))
{
    setObjectName("charts");
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    add(new DistributionPane(workspace, m_stack), tr("Distribution"));
    add(new RankingPane(workspace, m_stack), tr("Ranking"));
    add(ChartPane::spread(workspace, m_stack), tr("Spread"));
    add(ChartPane::record(workspace, m_stack), tr("Record"));
    add(ChartPane::sweep(workspace, m_stack), tr("Sweep"));
    add(ChartPane::roofline(workspace, m_stack), tr("Roofline"));
    add(m_compare, tr("Compare"));
    add(m_reruns, tr("Reruns"));
    add(ChartPane::gpus(workspace, m_stack), tr("GPUs"));
    add(ChartPane::history(workspace, m_stack), tr("History"));
    add(ChartPane::scaling(workspace, m_stack), tr("Scaling"));
    QBoxLayout *row = controlRow();
    row->setSpacing(0);
    QWidget *previous = nullptr;
    for (const Chart chart : {Distribution, OverTime, Ranking, Record, Gpus, Sweep, Spread,
                              Roofline, Compare, Reruns, Scaling}) {
        row->addWidget(m_buttons[chart]);
        if (QWidget *before = std::exchange(previous, m_buttons[chart]))
            setTabOrder(before, m_buttons[chart]);
    }
    row->addStretch();
    QBoxLayout *layout = tightLayout(QBoxLayout::TopToBottom, this);
    layout->addLayout(row);
    layout->addWidget(m_stack, 1);
    connect(&workspace, &Workspace::selectionChanged, this, [this] { m_justChosen = false; });
    connect(&workspace.reruns(), &RerunSession::changed, this, &ChartArea::invalidate);
}

void ChartArea::add(QWidget *pane, const QString &title)
{
    const auto chart = static_cast<Chart>(m_stack->addWidget(pane));
    QToolButton *button = m_buttons.emplace_back(new QToolButton(this));
    button->setText(title);
    button->setCheckable(true);
    button->setProperty("chip", true);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QToolButton::clicked, this, [this, chart] { choose(chart); });
}

QString ChartArea::titleOf(Chart chart) const
{
    return m_buttons[chart]->text();
}

QWidget *ChartArea::paneOf(Chart chart) const
{
    return m_stack->widget(chart);
}

QWidget *ChartArea::shownPane() const
{
    return m_stack->currentWidget();
}

void ChartArea::choose(Chart chart)
{
    m_chosen = chart;
    m_justChosen = true;
    refresh();
}

void ChartArea::restore(int chosen)
{
    m_chosen = chosen < ChartCount ? chosen : -1;
    invalidate();
}

bool ChartArea::suits(Chart chart, const Run &run) const
{
    switch (chart) {
    case Ranking:
    case Spread: return run.group().ranked > 1;
    case Record: return hasRivals(run);
    case OverTime: return mayHaveHistory(followedFor(run));
    case Scaling: return hasScaling(run);
    case Sweep: return hasOtherSizes(run);
    case Roofline: return run.floor() && run.workload().work.flops > 0;
    case Compare: return !workspace().pinned().empty();
    case Reruns: return run.catalog().reruns.contains(subjectOf(run));
    case Gpus: return bestOnEachGpu(run).size() > 1;
    default: return true;
    }
}

ChartArea::Chart ChartArea::bestFor(const Run &run) const
{
    const bool hasDistribution = run.group().ranked > 1 || suits(Reruns, run) ||
                                 workspace().reruns().outcomeFor(run) ||
                                 run.manifest().rawSamples || statesSpread(run.measurement());
    // A single figure says most when it is shown with its history.
    if (!run.isLocal() && !hasRivals(run) && suits(OverTime, run) && !run.manifest().rawSamples &&
        !statesSpread(run.measurement()))
        return OverTime;
    if (hasDistribution)
        return Distribution;
    if (suits(Gpus, run))
        return Gpus;
    return suits(Sweep, run) ? Sweep : Distribution;
}

void ChartArea::refresh()
{
    const std::optional<Run> run = workspace().selectedRun();
    Chart shown = m_chosen < 0 ? Distribution : static_cast<Chart>(m_chosen);
    if (run && !m_justChosen && (shown == Distribution || !suits(shown, *run)))
        shown = bestFor(*run);
    m_stack->setCurrentIndex(shown);

    for (int chart = 0; chart < ChartCount; ++chart) {
        m_buttons[chart]->setChecked(chart == shown);
        m_buttons[chart]->setVisible(chart == shown ||
                                     (run && suits(static_cast<Chart>(chart), *run)));
    }
}

} // namespace ks
