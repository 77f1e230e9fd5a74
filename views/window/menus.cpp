#include "views/window/menus.h"

#include "models/base/text.h"
#include "models/present/quotation.h"
#include "views/browse/runs_page.h"
#include "views/dialogs/library_actions.h"
#include "views/dialogs/manual_window.h"
#include "views/dialogs/targets_dialog.h"
#include "views/inspect/source_pane.h"
#include "views/inspect/summary_pane.h"
#include "views/rerun/kernel_page.h"
#include "views/rerun/queue_dialog.h"
#include "views/rerun/rerun_page.h"
#include "views/style/controls.h"
#include "views/style/theme.h"
#include "views/widgets/chart_pane.h"
#include "views/window/workbench.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenuBar>

namespace ks {
namespace {

RunsPage *runsPageOf(Workbench &bench)
{
    return static_cast<RunsPage *>(bench.page(Page::Runs));
}

RerunPage *rerunPageOf(Workbench &bench)
{
    return static_cast<RerunPage *>(bench.page(Page::Rerun));
}

/// Keeps the actions enabled only while a run is selected.
void needSelection(Workspace &workspace, const QList<QAction *> &actions)
{
    const auto update = [&workspace, actions] {
        for (QAction *action : actions)
            action->setEnabled(workspace.selected().has_value());
    };
    QObject::connect(&workspace, &Workspace::selectionChanged, actions.first(), update);
    update();
}

void addFindMenu(QMenu *menu, Workspace &workspace, Workbench &bench)
{
    addAction(menu, "find", Text::tr("&Search"), "Ctrl+F", [&bench] {
        auto *search = bench.window()->findChild<QLineEdit *>("search");
        search->setFocus();
        search->selectAll();
    });
    addAction(menu, "clearSearch", Text::tr("&Clear Search"), "Ctrl+Shift+F",
              [&workspace] { workspace.setQueryText({}); });
    addAction(menu, "filterByCell", Text::tr("&Filter by This Cell"), "Ctrl+J",
              [&bench] { runsPageOf(bench)->filterByCell(false); });
    addAction(menu, "excludeCell", Text::tr("&Exclude This Cell's Value"), "Ctrl+Shift+J",
              [&bench] { runsPageOf(bench)->filterByCell(true); });
}

void addQueueActions(QMenu *menu, Workspace &workspace, Workbench &bench)
{
    RerunSession *session = &workspace.reruns();
    QAction *queue =
        addAction(menu, "queueReruns", Text::tr("&Queue Reruns…"), "Ctrl+Shift+R", [&] {
            // The marked runs are read first, as finishing a sort clears the marks.
            const Rows marked = bench.markedRuns();
            const Rows found = workspace.list() == Page::Runs ? runsPageOf(bench)->sortedRows()
                                                              : workspace.found();
            auto *dialog = new QueueDialog(workspace, marked, found, bench.window());
            QObject::connect(dialog, &QDialog::accepted, &bench,
                             [&workspace] { workspace.show(Page::Queue); });
            dialog->open();
        });
    queue->setIconText(Text::tr("New Queue…"));
    addAction(menu, "machines", Text::tr("Mac&hines…"), "Ctrl+M",
              [session, &bench] { (new TargetsDialog(*session, {}, bench.window()))->open(); });
    const auto update = [session, queue] {
        queue->setEnabled(!session->job() && !(session->queue() && session->queue()->isRunning()));
    };
    QObject::connect(session, &RerunSession::changed, queue, update);
    update();
}

QList<QAction *> addCopyActions(QMenu *menu, Workspace &workspace)
{
    const auto add = [&](const QString &name, const QString &text, const QString &brief,
                         const QString &key, QString (*content)(const Run &)) {
        QAction *action = addAction(menu, name, text, key, [&workspace, content] {
            if (const std::optional<Run> run = workspace.selectedRun())
                QGuiApplication::clipboard()->setText(content(*run));
        });
        action->setIconText(brief);
        action->setIcon(toolIcon("copy"));
        return action;
    };
    return {add("copyCitation", Text::tr("Copy &Citation"), Text::tr("Citation"), "Ctrl+Shift+C",
                [](const Run &run) { return citationOf(run, QDate::currentDate()); }),
            add("copyDigest", Text::tr("Copy &Digest"), Text::tr("Digest"), "Ctrl+Shift+D",
                [](const Run &run) { return toQString(run.digest().toString()); }),
            add("copyManifest", Text::tr("Copy &Manifest"), Text::tr("Manifest"), "Ctrl+Shift+M",
                manifestsOf)};
}

void addRunMenu(QMenu *menu, Workspace &workspace, Workbench &bench)
{
    RerunSession *session = &workspace.reruns();
    QAction *rerun =
        addAction(menu, "rerun", Text::tr("&Rerun"), "Ctrl+R", [&workspace, &bench, session] {
            // While one is under way, the button leads to it.
            const RerunJob *job = session->job();
            if (const std::optional<RerunPlan> plan = job ? job->outcome().plan : std::nullopt;
                plan && plan->candidate && workspace.kernel())
                workspace.show(Page::Kernel);
            if (job && workspace.page() != Page::Kernel) {
                if (const std::optional<Row> row =
                        rowWithDigest(*workspace.catalog(), job->task().digest()))
                    workspace.select(row);
            }
            if (workspace.page() != Page::Kernel)
                workspace.show(Page::Rerun);
            if (workspace.page() == Page::Kernel)
                static_cast<KernelPage *>(bench.shownPage())->rerun();
            else
                rerunPageOf(bench)->rerun();
        });
    rerun->setIcon(toolIcon("play", true));
    rerun->setIconVisibleInMenu(false);
    QAction *options = addAction(menu, "showRerun", Text::tr("Rerun With &Options"), "Alt+E",
                                 [&workspace] { workspace.show(Page::Rerun); });
    QAction *cancel = addAction(menu, "cancelRerun", Text::tr("C&ancel Rerun"), "Ctrl+.",
                                [session] { session->cancel(); });
    QAction *kernel = addAction(menu, "newKernel", Text::tr("New &Kernel…"), "Ctrl+K",
                                [&bench] { bench.askForKernel(false); });
    kernel->setIconText(Text::tr("New kernel…"));
    QAction *beat = addAction(menu, "beatRun", Text::tr("&Beat It…"), "Ctrl+Shift+K",
                              [&bench] { bench.askForKernel(true); });
    QAction *inspect = addAction(menu, "inspectRun", Text::tr("Machine Code and Co&unters"),
                                 "Ctrl+9", [&bench] { bench.inspectKernels(); });
    addQueueActions(menu, workspace, bench);
    menu->addSeparator();
    addLibraryActions(menu, workspace, bench.window());
    menu->addSeparator();
    needSelection(workspace, addCopyActions(menu, workspace) << options << beat << inspect);

    const auto update = [&workspace, session, rerun, cancel] {
        rerun->setEnabled(workspace.selected() || workspace.page() == Page::Kernel);
        cancel->setEnabled(session->job());
        rerun->setIconText(session->job() ? Text::tr("Running…") : Text::tr("Rerun"));
    };
    QObject::connect(session, &RerunSession::changed, rerun, update);
    for (const auto change : {&Workspace::selectionChanged, &Workspace::pageChanged})
        QObject::connect(&workspace, change, rerun, update);
    update();
}

/// Compares the pinned runs and the marked ones. A lone run is set against the nearest rival that
/// it has: its report, the leader of its group, or the runner-up.
void compareMarked(Workspace &workspace, const Rows &marked)
{
    Rows rows = workspace.pinned();
    std::ranges::copy_if(std::span(marked).first(std::min<std::size_t>(marked.size(), 100)),
                         std::back_inserter(rows),
                         [&](Row row) { return std::ranges::count(workspace.pinned(), row) == 0; });
    if (rows.size() == 1) {
        const Run run(*workspace.catalog(), rows.front());
        const std::span<const Row> members = run.groupMembers();
        if (const std::optional<Row> checked = rowWithDigest(run.catalog(), subjectOf(run));
            checked && run.isLocal())
            rows.insert(rows.begin(), *checked);
        else if (members.size() > 1)
            rows.insert(rows.begin(), members[members.front() == run.row() ? 1 : 0]);
    }
    if (rows.size() > 1)
        workspace.compare(rows);
    else
        workspace.show(Page::Sets);
}

void addCompareMenu(QMenu *menu, Workspace &workspace, Workbench &bench)
{
    QAction *compare = addAction(menu, "compare", Text::tr("&Compare the Marked Runs"), "Ctrl+E",
                                 [&] { compareMarked(workspace, bench.markedRuns()); });
    addAction(menu, "showSets", Text::tr("Compare &Two Sets"), "Ctrl+3",
              [&workspace] { workspace.show(Page::Sets); });
    menu->addSeparator();
    const auto pin = [&workspace, &bench](bool asBaseline) {
        workspace.say(Text::tr("Pinned. Select another run, and press Compare."));
        workspace.pin(bench.markedRuns(), asBaseline);
    };
    QAction *baseline = addAction(menu, "pinBaseline", Text::tr("Pin as &Baseline"), "Ctrl+B",
                                  [pin] { pin(true); });
    QAction *add = addAction(menu, "addToComparison", Text::tr("Pin for the C&omparison"), "Ctrl+D",
                             [pin] { pin(false); });
    QAction *remove = addAction(menu, "removeFromComparison", Text::tr("&Unpin"), "Ctrl+Backspace",
                                [&] { workspace.unpin(bench.markedRuns()); });
    QAction *clear = addAction(menu, "clearComparison", Text::tr("Unpin A&ll"), "Ctrl+Shift+B",
                               [&workspace] { workspace.unpin(workspace.pinned()); });
    menu->addSeparator();
    const auto addSource = [&](const QString &name, const QString &text, const QString &key,
                               SourcePane::Mode mode) {
        addAction(menu, name, text, key, [&bench, mode] {
            bench.source()->setMode(mode);
            bench.inspect(Workbench::SourceTab);
        });
    };
    addSource("sourceAgainstNext", Text::tr("Source Against the &Next Best"), "Ctrl+Alt+N",
              SourcePane::AgainstNext);
    addSource("sourceAgainstPrevious", Text::tr("Source Against the Author's &Previous"),
              "Ctrl+Alt+P", SourcePane::AgainstPrevious);
    addSource("sourceAgainstPinned", Text::tr("&Source Against the Pinned Run"), "Ctrl+Alt+B",
              SourcePane::AgainstPinned);

    needSelection(workspace, {baseline, add});
    const auto update = [&workspace, compare, remove, clear] {
        const std::size_t pins = workspace.pinned().size();
        remove->setEnabled(pins > 0);
        clear->setEnabled(pins > 0);
        compare->setIconText(pins > 0 ? Text::tr("Compare (%1 pinned)").arg(pins)
                                      : Text::tr("Compare"));
    };
    QObject::connect(&workspace, &Workspace::pinsChanged, menu, update);
    update();
}

void addPageActions(QMenu *menu, Workspace &workspace, Workbench &bench)
{
    const auto add = [&](const QString &name, const QString &text, const QString &key, Page page) {
        addAction(menu, name, text, key, [&workspace, &bench, page] {
            workspace.show(page);
            bench.shownPage()->setFocus();
        });
    };
    add("showOperations", Text::tr("&Operations"), "Ctrl+1", Page::Operations);
    add("showRuns", Text::tr("All &Runs"), "Ctrl+2", Page::Runs);
    add("showGroup", Text::tr("The Run's &Group"), "Ctrl+4", Page::Group);
    add("showOverview", Text::tr("O&verview and Licences"), "Ctrl+5", Page::Overview);
    add("showMessages", Text::tr("&Messages"), "Ctrl+6", Page::Messages);
    add("showQueue", Text::tr("&Queue"), "Ctrl+7", Page::Queue);
    add("showHistory", Text::tr("H&istory"), "Ctrl+8", Page::History);
    addAction(menu, "back", Text::tr("&Back"), "Alt+Left", [&workspace] { workspace.goBack(); });
    menu->addSeparator();
    const auto addTab = [&](const QString &name, const QString &text, const QString &key,
                            Workbench::Tab tab) {
        addAction(menu, name, text, key, [&bench, tab] { bench.inspect(tab)->setFocus(); });
    };
    addTab("showSummary", Text::tr("Summary"), "Alt+U", Workbench::SummaryTab);
    addTab("showSource", Text::tr("Source", "code"), "Alt+S", Workbench::SourceTab);
    addTab("showManifest", Text::tr("Manifest"), "Alt+N", Workbench::ManifestTab);
    menu->addSeparator();
}

void addChartActions(QMenu *menu, Workspace &workspace, Workbench &bench)
{
    using enum RunChart;
    int number = 0;
    for (const RunChart chart :
         {Distribution, Ranking, Spread, Record, Sweep, Roofline, Samples, Reruns, Gpus, History}) {
        addAction(menu, "charts" + QString::number(number), titleOf(chart),
                  "Alt+" + QString::number((number + 1) % 10), [&workspace, &bench, chart] {
                      if (!isList(workspace.page()) && workspace.page() != Page::Group)
                          workspace.show(workspace.list());
                      auto *pane = bench.shownPage()->findChild<ChartPane *>();
                      pane->choose(chart);
                      pane->setFocus();
                  });
        ++number;
    }
}

void addViewMenu(QMenu *menu, Workspace &workspace, Workbench &bench)
{
    addPageActions(menu, workspace, bench);
    addChartActions(menu->addMenu(Text::tr("C&hart")), workspace, bench);
    addAction(menu, "unfoldAll", Text::tr("&All Details"), "Ctrl+Shift+U", [&bench] {
        static_cast<SummaryPane *>(bench.inspect(Workbench::SummaryTab))->toggleDetails();
    });
    QAction *sidebar = addAction(menu, "showFacets", Text::tr("&Sidebar"), "F9", [&bench] {
        bench.sidebar()->setVisible(bench.sidebar()->isHidden());
        if (bench.sidebar()->isVisible())
            bench.sidebar()->findChild<Pane *>()->setFocus();
    });
    QAction *inspector = addAction(menu, "showDetails", Text::tr("I&nspector"), "Shift+F9",
                                   [&bench] { bench.setWantsInspector(!bench.wantsInspector()); });
    sidebar->setCheckable(true);
    inspector->setCheckable(true);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&bench, sidebar, inspector] {
        sidebar->setChecked(!bench.sidebar()->isHidden());
        inspector->setChecked(bench.wantsInspector());
    });
    addAction(menu, "enlargeCharts", Text::tr("&Enlarge or Restore the Charts"), "F8",
              [&bench] { bench.shownPage()->toggleTable(); });
    addAction(menu, "chooseColumns", Text::tr("&Columns…"), "Ctrl+Shift+T", [&workspace, &bench] {
        workspace.show(Page::Runs);
        runsPageOf(bench)->chooseColumns(runsPageOf(bench)->mapToGlobal(QPoint()));
    });
    addAction(menu, "resetLayout", Text::tr("Reset &Layout"), "Ctrl+0",
              [&bench] { bench.resetLayout(); });
}

void addHelpMenu(QMenu *menu, QWidget *window)
{
    const auto addPage = [=](const QString &name, const QString &text, const QString &key,
                             const QString &page) {
        addAction(menu, name, text, key, [=] { ManualWindow::showPage(window, page); });
    };
    addPage("showTour", Text::tr("&Tour"), "Shift+F1", "docs/tour.md");
    addPage("showManual", Text::tr("&Manual"), "F1", "README.md#manual");
    addPage("showKeys", Text::tr("&Keys"), "Ctrl+F1", "docs/browsing.md#keys");
}

} // namespace

void addPageMenus(QMenuBar &bar, Workspace &workspace, Workbench &bench)
{
    addFindMenu(bar.addMenu(Text::tr("F&ind")), workspace, bench);
    addCompareMenu(bar.addMenu(Text::tr("&Compare")), workspace, bench);
    addRunMenu(bar.addMenu(Text::tr("&Run")), workspace, bench);
    addViewMenu(bar.addMenu(Text::tr("&View")), workspace, bench);
    addHelpMenu(bar.addMenu(Text::tr("&Help")), bench.window());
}

} // namespace ks
