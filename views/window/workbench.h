#pragma once

#include "models/session/workspace.h"

#include <QSplitter>
#include <map>

class QStackedWidget;
class QTabWidget;

namespace ks {

class NewKernelDialog;
class PagePane;
class SourcePane;

/// Lays out the sidebar, the page and the inspector, and remembers how the user left them.
class Workbench : public QSplitter {
    Q_OBJECT

public:
    /// The inspector's tabs, in their order.
    enum Tab : std::uint8_t { SummaryTab, SourceTab, ManifestTab };

    Workbench(Workspace &workspace, QWidget *parent);
    /// Builds what is in view. The window's menus must exist by now, as panes show their actions.
    void start();

    /// A page is built when it is first needed, which keeps the window quick to open.
    PagePane *page(Page page);
    PagePane *shownPage() { return page(m_workspace.page()); }
    /// Brings a tab forward, on a page that has the inspector, and returns its pane.
    QWidget *inspect(Tab tab);
    SourcePane *source();
    /// Shows the inside of the kernels in a file, or with no path those of the selected run.
    void inspectKernels(const QString &path = {});
    /// Opens the dialog for a new kernel, whose files are then watched.
    NewKernelDialog *askForKernel(bool beatsRun);

    QWidget *sidebar() const { return m_sidebar; }
    bool wantsInspector() const { return m_wantsInspector; }
    void setWantsInspector(bool wants);
    void saveLayout();
    void resetLayout();

    /// Returns the rows that are marked in the page's table, or else the selected run.
    Rows markedRuns();

private:
    PagePane *makePage(Page page);
    QWidget *paneOf(Tab tab);
    void followPage();
    void followCatalog();
    void makeRoomForSource();

    Workspace &m_workspace;
    std::ptrdiff_t m_errors; ///< Counts the open files' errors. A rise shows the messages.
    QWidget *m_sidebar;
    QWidget *m_facets = nullptr;
    QStackedWidget *m_stack;
    QTabWidget *m_inspector;
    std::map<Page, PagePane *> m_pages;
    bool m_wantsInspector = true;
    QList<int> m_usualSizes; ///< Saved while the source pane is widened.
};

} // namespace ks
