#include "views/window/workbench.h"

#include "models/store/settings.h"
#include "views/browse/facet_pane.h"
#include "views/browse/group_page.h"
#include "views/browse/history_page.h"
#include "views/browse/messages_page.h"
#include "views/browse/operations_page.h"
#include "views/browse/overview_page.h"
#include "views/browse/reruns_page.h"
#include "views/browse/runs_page.h"
#include "views/browse/shapes_page.h"
#include "views/browse/source_list.h"
#include "views/compare/compare_page.h"
#include "views/compare/sets_page.h"
#include "views/inspect/inspect_page.h"
#include "views/inspect/manifest_pane.h"
#include "views/inspect/source_pane.h"
#include "views/inspect/summary_pane.h"
#include "views/rerun/kernel_page.h"
#include "views/rerun/new_kernel_dialog.h"
#include "views/rerun/preparation_dialog.h"
#include "views/rerun/queue_page.h"
#include "views/rerun/rerun_page.h"
#include "views/style/controls.h"
#include "views/widgets/cell_delegate.h"
#include "views/widgets/item_views.h"

#include <QApplication>
#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabWidget>
#include <algorithm>

namespace ks {
namespace {

std::ptrdiff_t errorsIn(const Catalog &catalog)
{
    return std::ranges::count(catalog.diagnostics, Severity::Error, &Diagnostic::severity);
}

bool isAboutSelection(Page page)
{
    return page == Page::Group || page == Page::Shapes || page == Page::Rerun;
}

bool hasInspector(Page page)
{
    return isList(page) || page == Page::Group || page == Page::Shapes;
}

} // namespace

Workbench::Workbench(Workspace &workspace, QWidget *parent)
    : QSplitter(parent), m_workspace(workspace), m_errors(errorsIn(*workspace.catalog())),
      m_sidebar(new QWidget(this)), m_stack(new QStackedWidget(this)),
      m_inspector(new QTabWidget(this))
{
    setObjectName("across");
    setStretchFactor(1, 1);
    // A small minimum lets the source pane take most of the window.
    m_stack->setMinimumWidth(14 * fontMetrics().height());
    m_inspector->setMinimumWidth(14 * fontMetrics().height());
    setNames(m_inspector, "side", tr("The selected run"));
    fillWithBase(m_inspector);
    m_inspector->setUsesScrollButtons(false);
    for (const QString &title : {tr("Summary"), tr("Source", "code"), tr("Manifest")}) {
        auto *holder = new QWidget(m_inspector);
        tightLayout(QBoxLayout::TopToBottom, holder);
        m_inspector->addTab(holder, title);
    }
}

void Workbench::start()
{
    QBoxLayout *column = tightLayout(QBoxLayout::TopToBottom, m_sidebar);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(new SourceList(m_workspace, m_sidebar), 1);
    m_facets = new FacetPane(m_workspace, m_sidebar);
    column->addWidget(m_facets, 1);
    column->addStretch();
    paneOf(SummaryTab);
    PreparationDialog::serve(m_workspace.reruns().single(), this);

    resetLayout();
    Settings settings;
    settings.beginGroup("layout");
    restoreState(settings.value(objectName()).toByteArray());
    setHandleWidth(1);
    setChildrenCollapsible(false);
    m_sidebar->setVisible(settings.value("facets", true).toBool());
    m_wantsInspector = settings.value("details", true).toBool();
    // Only a list can be restored, as any other page is about what was selected then.
    if (m_workspace.catalog()->size() == 0 &&
        settings.value("view", -1).toInt() == static_cast<int>(Page::Runs))
        m_workspace.show(Page::Runs);

    connect(&m_workspace, &Workspace::pageChanged, this, &Workbench::followPage);
    connect(&m_workspace, &Workspace::catalogChanged, this, &Workbench::followCatalog);
    connect(&m_workspace, &Workspace::selectionChanged, this, [this] {
        if (!m_workspace.selected() && isAboutSelection(m_workspace.page()))
            m_workspace.show(m_workspace.list());
    });
    connect(m_inspector, &QTabWidget::currentChanged, this, [this](int tab) {
        paneOf(static_cast<Tab>(tab));
        makeRoomForSource();
    });
    followPage();
    shownPage()->setFocus();
}

PagePane *Workbench::makePage(Page page)
{
    switch (page) {
    case Page::Runs: return new RunsPage(m_workspace, m_stack);
    case Page::Group: return new GroupPage(m_workspace, m_stack);
    case Page::Sets: return new SetsPage(m_workspace, m_stack);
    case Page::Overview: return new OverviewPage(m_workspace, m_stack);
    case Page::Messages: return new MessagesPage(m_workspace, m_stack);
    case Page::Queue: return new QueuePage(m_workspace, m_stack);
    case Page::History: return new HistoryPage(m_workspace, m_stack);
    case Page::Shapes: return new ShapesPage(m_workspace, m_stack);
    case Page::Rerun: return new RerunPage(m_workspace, m_stack);
    case Page::Compare: return new ComparePage(m_workspace, m_stack);
    case Page::Reruns: return new RerunsPage(m_workspace, m_stack);
    case Page::Kernel: return new KernelPage(m_workspace, m_stack);
    case Page::Inspect: return new InspectPage(m_workspace, m_stack);
    case Page::Operations: break;
    }
    return new OperationsPage(m_workspace, m_stack);
}

PagePane *Workbench::page(Page page)
{
    if (m_pages.contains(page))
        return m_pages[page];
    PagePane *made = m_pages[page] = makePage(page);
    m_stack->addWidget(made);
    // Every table of runs has these in its context menu, and marks the pinned runs.
    if (auto *table = qobject_cast<QAbstractItemView *>(made->focusProxy());
        table && hasInspector(page)) {
        for (const char *name :
             {"compare", "inspectRun", "pinBaseline", "addToComparison", "queueReruns",
              "sourceAgainstNext", "sourceAgainstPrevious", "sourceAgainstPinned", "copyCitation",
              "copyDigest", "copyManifest"})
            table->addAction(window()->findChild<QAction *>(name));
        const auto markPins = [this, table] {
            static_cast<CellDelegate *>(table->itemDelegate())->setPinned(m_workspace.pinned());
            table->viewport()->update();
        };
        connect(&m_workspace, &Workspace::pinsChanged, table, markPins);
        markPins();
    }
    return made;
}

QWidget *Workbench::paneOf(Tab tab)
{
    QWidget *holder = m_inspector->widget(tab);
    if (holder->layout()->count() == 0) {
        QWidget *pane = nullptr;
        if (tab == SummaryTab)
            pane = new SummaryPane(m_workspace, holder);
        else if (tab == SourceTab)
            pane = new SourcePane(m_workspace, holder);
        else
            pane = new ManifestPane(m_workspace, holder);
        holder->layout()->addWidget(pane);
        if (auto *code = qobject_cast<SourcePane *>(pane))
            connect(code, &SourcePane::modeChanged, this, &Workbench::makeRoomForSource);
    }
    return holder->layout()->itemAt(0)->widget();
}

SourcePane *Workbench::source()
{
    return static_cast<SourcePane *>(paneOf(SourceTab));
}

QWidget *Workbench::inspect(Tab tab)
{
    if (!hasInspector(m_workspace.page()))
        m_workspace.show(m_workspace.selected() ? Page::Group : m_workspace.list());
    setWantsInspector(true);
    m_inspector->setCurrentIndex(tab);
    return paneOf(tab);
}

void Workbench::inspectKernels(const QString &path)
{
    m_workspace.show(Page::Inspect);
    static_cast<InspectPage *>(page(Page::Inspect))->showFile(path);
}

NewKernelDialog *Workbench::askForKernel(bool beatsRun)
{
    auto *dialog = new NewKernelDialog(m_workspace, beatsRun, window());
    connect(dialog, &QDialog::accepted, this,
            [this] { static_cast<KernelPage *>(page(Page::Kernel))->watch(); });
    dialog->open();
    return dialog;
}

void Workbench::setWantsInspector(bool wants)
{
    m_wantsInspector = wants;
    m_inspector->setVisible(wants && hasInspector(m_workspace.page()));
}

void Workbench::followPage()
{
    const Page shown = m_workspace.page();
    if (isAboutSelection(shown) && !m_workspace.selected()) {
        m_workspace.show(m_workspace.list());
        return;
    }
    // Whoever is typing a search, or stepping through the sidebar, keeps the keyboard.
    const QWidget *focus = window()->focusWidget();
    const bool takesFocus =
        !focus || m_stack->isAncestorOf(focus) || m_inspector->isAncestorOf(focus);
    if (!hasInspector(shown))
        m_inspector->setCurrentIndex(SummaryTab);
    setWantsInspector(m_wantsInspector);
    m_facets->setVisible(isList(shown) || shown == Page::Group || shown == Page::Sets);
    m_stack->setCurrentWidget(page(shown));
    if (takesFocus)
        page(shown)->setFocus();
}

void Workbench::followCatalog()
{
    // A file that is being written must not pull the user away from their work.
    const std::ptrdiff_t errors = errorsIn(*m_workspace.catalog());
    if (errors > std::exchange(m_errors, errors) && !m_workspace.reloadedUnasked())
        m_workspace.show(Page::Messages);
}

void Workbench::makeRoomForSource()
{
    const bool showsCode = m_inspector->currentIndex() == SourceTab;
    if (showsCode && m_usualSizes.isEmpty())
        m_usualSizes = sizes();
    if (m_usualSizes.isEmpty())
        return;
    const int letter = fontMetrics().horizontalAdvance('0');
    const int wanted = source()->showsTwo() ? std::min(200 * letter, width() * 65 / 100)
                                            : std::min(100 * letter, width() * 45 / 100);
    const int side = std::max(m_usualSizes[2], wanted);
    // On a small screen the sidebar makes way, so that the table stays of use.
    const bool isTight =
        showsCode && width() - m_usualSizes[0] - side < 48 * fontMetrics().height();
    if (m_usualSizes[0] > 0)
        m_sidebar->setVisible(!isTight);
    const int sidebar = isTight ? 0 : m_usualSizes[0];
    setSizes(showsCode ? QList{sidebar, width() - sidebar - side, side}
                       : std::exchange(m_usualSizes, {}));
}

Rows Workbench::markedRuns()
{
    const auto *view = qobject_cast<QAbstractItemView *>(shownPage()->focusProxy());
    Rows rows = view ? selectedRuns(view) : Rows();
    if (const std::optional<Row> row = m_workspace.selected(); row && rows.size() < 2)
        rows = {*row};
    return rows;
}

void Workbench::resetLayout()
{
    m_sidebar->show();
    setWantsInspector(true);
    const int line = fontMetrics().height();
    const bool isWide = window()->width() > 110 * line;
    const int sidebar = isWide ? 14 * line : 25 * line / 2, details = (isWide ? 22 : 19) * line;
    setSizes({sidebar, window()->width() - sidebar - details, details});
    for (const auto &entry : m_pages)
        entry.second->resetLayout();
}

void Workbench::saveLayout()
{
    m_inspector->setCurrentIndex(SummaryTab);
    Settings settings;
    settings.beginGroup("layout");
    settings.setValue(objectName(), saveState());
    settings.setValue("view", static_cast<int>(m_workspace.list()));
    settings.setValue("facets", !m_sidebar->isHidden());
    settings.setValue("details", m_wantsInspector);
}

} // namespace ks
