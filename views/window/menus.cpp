#include "views/window/menus.h"

#include "models/base/text.h"
#include "models/items/roles.h"
#include "views/browse/facet_pane.h"
#include "views/browse/run_browser.h"
#include "views/dialogs/library_actions.h"
#include "views/dialogs/manual_window.h"
#include "views/dialogs/targets_dialog.h"
#include "views/inspect/compare_pane.h"
#include "views/inspect/manifest_pane.h"
#include "views/inspect/source_pane.h"
#include "views/inspect/summary_pane.h"
#include "views/rerun/queue_dialog.h"
#include "views/rerun/queue_pane.h"
#include "views/rerun/rerun_panel.h"
#include "views/rerun/reruns_pane.h"
#include "views/style/controls.h"
#include "views/style/theme.h"
#include "views/widgets/item_views.h"
#include "views/window/workbench.h"

#include <QLineEdit>
#include <QMenuBar>
#include <QTabWidget>

namespace ks {
namespace {

void addFindMenu(QMenu *menu, Workspace &workspace, Workbench &bench)
{
    addAction(menu, "find", Text::tr("&Search"), "Ctrl+F", [&bench] {
        auto *search = bench.window()->findChild<QLineEdit *>("search");
        search->setFocus();
        search->selectAll();
    });
    addAction(menu, "clearSearch", Text::tr("&Clear Search"), "Ctrl+Shift+F",
              [&workspace] { workspace.setQueryText({}); });
    RunBrowser *browser = bench.browser();
    browser->table()->addActions(
        {addAction(menu, "filterByCell", Text::tr("&Filter by This Cell"), "Ctrl+J",
                   [browser] { browser->filterByCell(false); }),
         addAction(menu, "excludeCell", Text::tr("&Exclude This Cell's Value"), "Ctrl+Shift+J",
                   [browser] { browser->filterByCell(true); })});
}

void addQueueActions(QMenu *menu, Workspace &workspace, Workbench &bench)
{
    RerunSession *session = &workspace.reruns();
    QAction *queue =
        addAction(menu, "queueReruns", Text::tr("&Queue Reruns…"), "Ctrl+Shift+R", [&] {
            // The marked runs are read first, as finishing a sort clears the marks.
            const Rows marked = bench.markedRuns();
            auto *dialog =
                new QueueDialog(workspace, marked, bench.browser()->sortedRows(), bench.window());
            QObject::connect(dialog, &QDialog::accepted, &bench,
                             [&bench] { bench.showView(Workbench::QueueView); });
            dialog->open();
        });
    queue->setIconText(Text::tr("New Queue…"));
    bench.queue()->offer(queue);
    bench.browser()->table()->addAction(queue);
    addAction(menu, "machines", Text::tr("Mac&hines…"), "Ctrl+M",
              [session, &bench] { (new TargetsDialog(*session, {}, bench.window()))->open(); });
    const auto update = [session, queue] {
        queue->setEnabled(!session->job() && !(session->queue() && session->queue()->isRunning()));
    };
    QObject::connect(session, &RerunSession::changed, queue, update);
    update();
}

QAction *addRunMenu(QMenu *menu, Workspace &workspace, Workbench &bench)
{
    QAction *rerun = addAction(menu, "rerun", Text::tr("&Rerun"), "Ctrl+R", [&bench] {
        bench.showSide(bench.rerunPanel());
        bench.rerunPanel()->rerun();
    });
    rerun->setIcon(toolIcon("play", true));
    rerun->setIconVisibleInMenu(false);
    bench.summary()->offerRerun(rerun);
    QAction *cancel = addAction(menu, "cancelRerun", Text::tr("C&ancel Rerun"), "Ctrl+.",
                                [&workspace] { workspace.reruns().single().cancel(); });
    menu->addAction(bench.rerunPanel()->newKernelAction());
    addQueueActions(menu, workspace, bench);
    menu->addSeparator();
    for (QAction *action : addLibraryActions(menu, workspace, bench.window()))
        bench.charts()->reruns()->offer(action);
    const QList<QAction *> copying = bench.manifest()->copyMenu()->actions();
    menu->addSeparator();
    menu->addActions(copying);
    bench.browser()->table()->addActions(copying);

    const auto update = [&workspace, rerun, cancel, copying] {
        const std::optional<Run> run = workspace.selectedRun();
        const RerunSession &session = workspace.reruns();
        const QString tip = workspace.whyNoRerun();
        rerun->setEnabled(tip.isEmpty());
        rerun->setData(tip);
        cancel->setEnabled(session.job());
        for (QAction *action : copying)
            action->setEnabled(run.has_value());
        rerun->setToolTip(
            plainToolTip(tip.isEmpty() ? Text::tr("Measure this workload on your GPU") : tip));
    };
    QObject::connect(&workspace, &Workspace::selectionChanged, rerun, update);
    QObject::connect(&workspace.reruns(), &RerunSession::changed, rerun, update);
    QObject::connect(&workspace.reruns(), &RerunSession::devicesChanged, rerun, update);
    update();
    return rerun;
}

void addCompareMenu(QMenu *menu, Workspace &workspace, Workbench &bench)
{
    QAction *baseline =
        addAction(menu, "pinBaseline", Text::tr("Pin as &Baseline"), "Ctrl+B", [&workspace] {
            if (const std::optional<Row> row = workspace.selected())
                workspace.pin({*row}, true);
        });
    QAction *add = addAction(menu, "addToComparison", Text::tr("A&dd to Comparison"), "Ctrl+D",
                             [&] { workspace.pin(bench.markedRuns(), false); });
    QAction *remove = addAction(menu, "removeFromComparison", Text::tr("&Remove from Comparison"),
                                "Ctrl+Backspace", [&] { workspace.unpin(bench.markedRuns()); });
    QAction *clear =
        addAction(menu, "clearComparison", Text::tr("C&lear Comparison"), "Ctrl+Shift+B",
                  [&workspace] { workspace.unpin(workspace.pinned()); });
    menu->addSeparator();
    const auto addSource = [&](const QString &name, const QString &text, const QString &key,
                               SourcePane::Mode mode) {
        bench.browser()->table()->addAction(addAction(menu, name, text, key, [&bench, mode] {
            bench.source()->setMode(mode);
            bench.showSide(bench.source());
        }));
    };
    addSource("sourceAgainstNext", Text::tr("Source Against the &Next Best"), "Ctrl+Alt+N",
              SourcePane::AgainstNext);
    addSource("sourceAgainstPrevious", Text::tr("Source Against the Author's &Previous"),
              "Ctrl+Alt+P", SourcePane::AgainstPrevious);
    addSource("sourceAgainstPinned", Text::tr("&Source Against the Pinned Run"), "Ctrl+Alt+B",
              SourcePane::AgainstPinned);
    baseline->setIcon(toolIcon("compare"));
    add->setIconText(Text::tr("Add"));
    clear->setIconText(Text::tr("Clear"));
    for (QAction *action : {baseline, add, clear})
        bench.charts()->compare()->offer(action);
    bench.browser()->table()->addActions({baseline, add});

    const auto update = [&workspace, baseline, add, remove, clear] {
        baseline->setEnabled(workspace.selected().has_value());
        add->setEnabled(workspace.selected().has_value());
        remove->setEnabled(!workspace.pinned().empty());
        clear->setEnabled(!workspace.pinned().empty());
    };
    QObject::connect(&workspace, &Workspace::selectionChanged, menu, update);
    QObject::connect(&workspace, &Workspace::pinsChanged, menu, update);
    update();
}

void addTabActions(QMenu *menu, Workbench &bench)
{
    QTabWidget *views = bench.views();
    for (int tab = 0; tab < views->count(); ++tab) {
        QAction *action = addAction(menu, "views" + QString::number(tab), views->tabText(tab),
                                    "Ctrl+" + QString::number(tab + 1), [&bench, views, tab] {
                                        bench.showView(Workbench::viewsInOrder[tab]);
                                        views->widget(tab)->setFocus();
                                    });
        if (tab >= Workbench::fixedTabs)
            bench.moreViews()->addAction(action);
        QObject::connect(bench.moreViews(), &QMenu::aboutToShow, action,
                         [=] { action->setText(views->tabText(tab)); });
    }
    menu->addSeparator();
    for (int tab = 0; tab < bench.side()->count(); ++tab) {
        QWidget *pane = bench.side()->widget(tab);
        addAction(menu, "side" + QString::number(tab), bench.side()->tabText(tab),
                  QString("Alt+") + "USEN"[tab], [&bench, pane] {
                      bench.showSide(pane);
                      pane->setFocus();
                  });
    }
    menu->addSeparator();
}

/// A second press moves the focus to the chart.
void addChartActions(QMenu *menu, Workbench &bench)
{
    for (int number = 0; number < ChartArea::ChartCount; ++number) {
        const auto chart = static_cast<ChartArea::Chart>(number);
        addAction(menu, "charts" + QString::number(number), bench.charts()->titleOf(chart),
                  QString("Alt+") + "1234567890-"[number], [&bench, chart] {
                      QWidget *pane = bench.charts()->paneOf(chart);
                      const bool wasShown = pane->isVisible();
                      bench.showChart(chart);
                      if (wasShown)
                          pane->setFocus();
                  });
    }
}

void addViewMenu(QMenu *menu, Workbench &bench)
{
    addTabActions(menu, bench);
    addChartActions(menu->addMenu(Text::tr("C&hart")), bench);
    addAction(menu, "unfoldAll", Text::tr("&Unfold or Fold the Summary"), "Ctrl+Shift+U", [&bench] {
        bench.showSide(bench.summary());
        bench.summary()->toggleAll();
    });
    const auto addSide = [&](const QString &name, const QString &text, const QString &key,
                             QWidget *pane) {
        QAction *action = addAction(menu, name, text, key, [pane] {
            pane->setVisible(pane->isHidden());
            if (pane->isVisible())
                pane->setFocus();
        });
        action->setCheckable(true);
        QObject::connect(menu, &QMenu::aboutToShow, action,
                         [action, pane] { action->setChecked(!pane->isHidden()); });
    };
    addSide("showFacets", Text::tr("&Facets"), "F9", bench.facets());

    addSide("showDetails", Text::tr("&Details"), "Shift+F9", bench.side());
    addAction(menu, "enlargeCharts", Text::tr("&Enlarge or Restore the Charts"), "F8",
              [&bench] { bench.toggleTable(); });
    bench.browser()->table()->addAction(
        addAction(menu, "chooseColumns", Text::tr("&Columns…"), "Ctrl+Shift+T", [&bench] {
            bench.showView(Workbench::RunsView);
            bench.browser()->chooseColumns(bench.browser()->mapToGlobal(QPoint()));
        }));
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

QAction *addPaneMenus(QMenuBar &bar, Workspace &workspace, Workbench &bench)
{
    addFindMenu(bar.addMenu(Text::tr("F&ind")), workspace, bench);
    addCompareMenu(bar.addMenu(Text::tr("&Compare")), workspace, bench);
    QAction *rerun = addRunMenu(bar.addMenu(Text::tr("&Run")), workspace, bench);
    addViewMenu(bar.addMenu(Text::tr("&View")), bench);
    addHelpMenu(bar.addMenu(Text::tr("&Help")), bench.window());
    return rerun;
}

} // namespace ks
