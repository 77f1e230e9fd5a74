#include "views/window/workbench.h"

#include "models/analysis/history/history.h"
#include "models/base/format.h"
#include "models/items/diagnostic_model.h"
#include "models/present/plots/plots.h"
#include "models/store/settings.h"
#include "views/browse/facet_pane.h"
#include "views/browse/group_pane.h"
#include "views/browse/history_pane.h"
#include "views/browse/offer_bar.h"
#include "views/browse/operation_pane.h"
#include "views/browse/overview_pane.h"
#include "views/browse/run_browser.h"
#include "views/browse/set_pane.h"
#include "views/inspect/manifest_pane.h"
#include "views/inspect/source_pane.h"
#include "views/inspect/summary_pane.h"
#include "views/rerun/queue_pane.h"
#include "views/rerun/rerun_panel.h"
#include "views/style/controls.h"
#include "views/widgets/item_views.h"

#include <QApplication>
#include <QMenu>
#include <QTabWidget>
#include <QToolButton>

namespace ks {

namespace {

std::ptrdiff_t errorsIn(const Catalog &catalog)
{
    return std::ranges::count(catalog.diagnostics, Severity::Error, &Diagnostic::severity);
}

/// Decides from a few runs that are spread evenly over the catalog.
bool isMostlyHistories(const Catalog &catalog)
{
    constexpr Row tried = 9;
    Row found = 0;
    for (Row i = 0; i < tried && catalog.size() > 0; ++i)
        found += mayHaveHistory({catalog, catalog.size() / tried * i}) ? 1 : 0;
    return 2 * found > tried;
}

} // namespace

Workbench::Workbench(Workspace &workspace, QWidget *parent)
    : QSplitter(parent), m_workspace(workspace), m_errors(errorsIn(*workspace.catalog())),
      m_facets(new FacetPane(workspace, this)), m_middle(new QSplitter(Qt::Vertical, this)),
      m_tables(new QWidget(m_middle)), m_views(new QTabWidget(m_tables)), m_more(new QMenu(this)),
      m_charts(new ChartArea(workspace, m_middle)), m_side(new QTabWidget(this))
{
    QBoxLayout *tables = tightLayout(QBoxLayout::TopToBottom, m_tables);
    tables->addWidget(new OfferBar(workspace, m_tables));
    tables->addWidget(m_views, 1);
    addViews();
    addSide();
    setStretchFactor(1, 3);
    setStretchFactor(2, 1);
    setObjectName("across");
    m_middle->setObjectName("down");
    // A small minimum lets the source pane take most of the window.
    m_middle->setMinimumWidth(14 * fontMetrics().height());
    for (QSplitter *splitter : splitters()) {
        splitter->setHandleWidth(1);
        splitter->setChildrenCollapsible(false);
    }
    connect(m_views, &QTabWidget::currentChanged, this, &Workbench::followView);
    connect(&workspace, &Workspace::runsPinned, this, [this] { showChart(ChartArea::Compare); });
    restoreLayout();
}

int Workbench::tabOf(View view)
{
    return static_cast<int>(std::ranges::find(viewsInOrder, view) - viewsInOrder.begin());
}

void Workbench::addViews()
{
    auto *operations = new OperationPane(m_workspace, m_views);
    connect(operations, &OperationPane::boardOpened, this, [this] {
        showView(RunsView);
        m_browser->setFocus();
        if (const std::optional<Run> run = m_workspace.selectedRun();
            run && run->group().ranked > 1)
            showChart(hasRivals(*run) ? ChartArea::Record : ChartArea::OverTime);
    });
    m_browser = new RunBrowser(m_workspace, m_views);
    m_sets = new SetPane(m_workspace, m_views);
    auto *overview = new OverviewPane(m_workspace, m_views);
    connect(overview, &OverviewPane::searched, this, [this] { showView(RunsView); });
    setNames(m_views, "views", tr("Views of the collection"));
    m_views->addTab(operations, tr("Operations"));
    m_views->addTab(m_browser, tr("Runs"));
    m_views->addTab(m_sets, tr("Set against set"));
    m_views->addTab(new GroupPane(m_workspace, m_views), tr("Groups"));
    m_views->addTab(overview, tr("Overview"));
    m_views->addTab(makeMessages(), tr("Messages"));
    addQueue();
    addHistory();
    giveSharedTabTo(OverviewView);

    auto *more = new QToolButton(m_views);
    more->setObjectName("moreViews");
    more->setText(tr("More ▾"));
    more->setProperty("chip", true);
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(m_more);
    m_views->setCornerWidget(more);
}

void Workbench::giveSharedTabTo(View view)
{
    m_views->setTabVisible(tabOf(view), true);
    for (int tab = fixedTabs; tab < m_views->count(); ++tab)
        m_views->setTabVisible(tab, tab == tabOf(view));
}

void Workbench::followView()
{
    const View view = viewsInOrder[m_views->currentIndex()];
    m_charts->setVisible(view == OperationsView || view == RunsView || view == GroupsView ||
                         view == HistoryView);
    m_browser->setSelectsFirst(view != OperationsView && view != HistoryView);
    if (view == HistoryView)
        m_charts->choose(ChartArea::OverTime);
}

void Workbench::addQueue()
{
    m_queue = new QueuePane(m_workspace, m_views);
    m_views->addTab(m_queue, tr("Queue"));
    connect(&m_workspace.reruns(), &RerunSession::queueChanged, this, [this] {
        const RerunQueue *queue = m_workspace.reruns().queue();
        if (queue && queue->isRunning() && m_views->currentIndex() < fixedTabs)
            giveSharedTabTo(QueueView);
        m_views->setTabText(
            tabOf(QueueView),
            queue && queue->isRunning()
                ? tr("Queue (%1 left)").arg(formatCount(queue->state().count(std::nullopt)))
                : tr("Queue"));
    });
}

void Workbench::addHistory()
{
    auto *history = new HistoryPane(m_workspace, m_views);
    m_views->addTab(history, tr("History"));
    connect(history, &HistoryPane::seriesChosen, this, [this] { showChart(ChartArea::OverTime); });
    connect(&m_workspace, &Workspace::catalogChanged, this, [this] {
        const Catalog &catalog = *m_workspace.catalog();
        if (m_views->currentIndex() < fixedTabs && errorsIn(catalog) == 0 &&
            isMostlyHistories(catalog))
            giveSharedTabTo(HistoryView);
    });
}

QWidget *Workbench::makeMessages()
{
    auto *model = new DiagnosticModel(this);
    auto *table = new TableView(model, m_views);
    setNames(table, "messages", tr("Messages about the open files"));
    table->setEmptyText(tr("Every file was read without a fault."));
    connect(&m_workspace, &Workspace::catalogChanged, this, [this, model] {
        const std::vector<Diagnostic> &diagnostics = m_workspace.catalog()->diagnostics;
        const std::ptrdiff_t errors = errorsIn(*m_workspace.catalog());
        model->setCatalog(m_workspace.catalog());
        if (!diagnostics.empty() && m_views->currentIndex() < fixedTabs)
            giveSharedTabTo(MessagesView);
        m_views->setTabText(tabOf(MessagesView),
                            diagnostics.empty()
                                ? tr("Messages")
                                : tr("Messages (%1)").arg(formatCount(std::ssize(diagnostics))));
        // A file that is being written must not pull the user away from their work.
        if (errors > std::exchange(m_errors, errors) && !m_workspace.reloadedUnasked())
            showView(MessagesView);
    });
    return table;
}

void Workbench::addSide()
{
    m_summary = new SummaryPane(m_workspace, m_side);
    m_source = new SourcePane(m_workspace, m_side);
    m_rerunPanel = new RerunPanel(m_workspace, m_side);
    m_manifest = new ManifestPane(m_workspace, m_side);
    setNames(m_side, "side", tr("The selected run"));
    m_side->setUsesScrollButtons(false);
    m_side->addTab(m_summary, tr("Summary"));
    m_side->addTab(m_source, tr("Source", "code"));
    m_side->addTab(m_rerunPanel, tr("Rerun", "a tab"));
    m_side->addTab(m_manifest, tr("Manifest"));
    connect(m_side, &QTabWidget::currentChanged, this, &Workbench::makeRoomForSource);
    connect(m_source, &SourcePane::modeChanged, this, &Workbench::makeRoomForSource);
    connect(m_rerunPanel, &RerunPanel::started, this, [this](bool isRange) {
        // A user who is watching the history of their versions keeps that chart.
        if (isRange || m_charts->chosen() != ChartArea::OverTime)
            showChart(isRange ? ChartArea::Scaling : ChartArea::Distribution);
    });
    connect(m_rerunPanel->newKernelAction(), &QAction::triggered, this,
            [this] { showSide(m_rerunPanel); });
}

void Workbench::makeRoomForSource()
{
    const bool showsCode = m_side->currentWidget() == m_source;
    if (showsCode && m_usualSizes.isEmpty())
        m_usualSizes = sizes();
    if (m_usualSizes.isEmpty())
        return;
    const int letter = fontMetrics().horizontalAdvance('0');
    const int wanted = m_source->showsTwo() ? std::min(200 * letter, width() * 65 / 100)
                                            : std::min(100 * letter, width() * 45 / 100);
    const int side = std::max(m_usualSizes[2], wanted);
    // On a small screen the facets make way, so that the table stays of use.
    const bool isTight =
        showsCode && width() - m_usualSizes[0] - side < 48 * fontMetrics().height();
    if (m_usualSizes[0] > 0)
        m_facets->setVisible(!isTight);
    const int facets = isTight ? 0 : m_usualSizes[0];
    setSizes(showsCode ? QList{facets, width() - facets - side, side}
                       : std::exchange(m_usualSizes, {}));
}

void Workbench::showView(View view)
{
    m_tables->show();
    m_views->setTabVisible(tabOf(view), true);
    m_views->setCurrentIndex(tabOf(view));
    if (tabOf(view) >= fixedTabs)
        giveSharedTabTo(view);
}

void Workbench::showChart(ChartArea::Chart chart)
{
    if (m_charts->isHidden())
        showView(RunsView);
    m_charts->choose(chart);
}

void Workbench::showSide(QWidget *pane)
{
    m_side->show();
    m_side->setCurrentWidget(pane);
}

void Workbench::toggleTable()
{
    const bool wanted = m_tables->isHidden();
    if (m_charts->isHidden())
        showView(RunsView);
    m_tables->setVisible(wanted);
    (wanted ? m_views->currentWidget() : m_charts->shownPane())->setFocus();
}

Rows Workbench::markedRuns() const
{
    const auto *view = qobject_cast<QAbstractItemView *>(QApplication::focusWidget());
    Rows rows = view ? selectedRuns(view) : Rows();
    if (const std::optional<Row> row = m_workspace.selected(); row && rows.size() < 2)
        rows = {*row};
    return rows;
}

void Workbench::resetLayout()
{
    m_tables->show();
    m_facets->show();
    m_side->show();
    const int line = fontMetrics().height();
    const int details = std::max(20 * line, window()->width() / 5);
    setSizes({12 * line, window()->width() - 12 * line - details, details});
    // The splitter scales these sizes to the window's height.
    m_middle->setSizes({5500, 4500});
}

void Workbench::saveLayout()
{
    m_side->setCurrentWidget(m_summary);
    Settings settings;
    settings.beginGroup("layout");
    for (const QSplitter *splitter : splitters())
        settings.setValue(splitter->objectName(), splitter->saveState());
    const View view = viewsInOrder[m_views->currentIndex()];
    settings.setValue("view", int{view == MessagesView ? RunsView : view});
    settings.setValue("sets", m_sets->state());
    settings.setValue("chart", m_charts->chosen());
    settings.setValue("facets", !m_facets->isHidden());
    settings.setValue("details", !m_side->isHidden());
}

void Workbench::restoreLayout()
{
    resetLayout();
    Settings settings;
    settings.beginGroup("layout");
    for (QSplitter *splitter : splitters())
        splitter->restoreState(settings.value(splitter->objectName()).toByteArray());
    m_sets->restoreState(settings.value("sets").toStringList());
    const uint view = settings.value("view", int{OperationsView}).toUInt();
    showView(view < ViewCount ? static_cast<View>(view) : OperationsView);
    followView();
    m_charts->restore(settings.value("chart", -1).toInt());
    m_facets->setVisible(settings.value("facets", true).toBool());
    m_side->setVisible(settings.value("details", true).toBool());
}

} // namespace ks
