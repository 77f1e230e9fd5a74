#pragma once

#include "models/session/workspace.h"
#include "views/window/chart_area.h"

#include <QSplitter>

class QMenu;
class QTabWidget;

namespace ks {

class FacetPane;
class ManifestPane;
class QueuePane;
class RerunPanel;
class RunBrowser;
class SetPane;
class SourcePane;
class SummaryPane;

/// Lays out the panes, and remembers how the user left them.
class Workbench : public QSplitter {
    Q_OBJECT

public:
    /// These numbers are stored in the settings, so they must not change.
    enum View : std::uint8_t {
        RunsView,
        GroupsView,
        SetsView,
        OverviewView,
        MessagesView,
        QueueView,
        OperationsView,
        HistoryView,
        ViewCount
    };
    /// The first three always have a tab, and the others share the fourth.
    static constexpr std::array viewsInOrder = {OperationsView, RunsView,     SetsView,
                                                GroupsView,     OverviewView, MessagesView,
                                                QueueView,      HistoryView};
    static constexpr int fixedTabs = 3;

    Workbench(Workspace &workspace, QWidget *parent);

    void showView(View view);
    /// Shows the chart, and switches view if the current one has no charts under it.
    void showChart(ChartArea::Chart chart);
    /// Brings forward one of the panes beside the table.
    void showSide(QWidget *pane);
    /// Hides the table, so that the charts have the whole height, or shows it again.
    void toggleTable();
    void saveLayout();
    void resetLayout();
    /// Returns the rows that are marked in the table with the focus, or else the selected run.
    Rows markedRuns() const;

    QTabWidget *views() const { return m_views; }
    /// Returns the menu of the views that share a tab.
    QMenu *moreViews() const { return m_more; }
    ChartArea *charts() const { return m_charts; }
    QTabWidget *side() const { return m_side; }
    FacetPane *facets() const { return m_facets; }
    RunBrowser *browser() const { return m_browser; }
    SetPane *sets() const { return m_sets; }
    QueuePane *queue() const { return m_queue; }
    SummaryPane *summary() const { return m_summary; }
    SourcePane *source() const { return m_source; }
    RerunPanel *rerunPanel() const { return m_rerunPanel; }
    ManifestPane *manifest() const { return m_manifest; }

private:
    static int tabOf(View view);
    void addViews();
    void addQueue();
    void addHistory();
    QWidget *makeMessages();
    void giveSharedTabTo(View view);
    void followView();
    void addSide();
    void makeRoomForSource();
    void restoreLayout();
    std::array<QSplitter *, 2> splitters() { return {this, m_middle}; }

    Workspace &m_workspace;
    std::ptrdiff_t m_errors; ///< Counts the open files' errors. A rise shows the messages.
    FacetPane *m_facets;
    QSplitter *m_middle;
    QWidget *m_tables;
    QTabWidget *m_views;
    QMenu *m_more;
    ChartArea *m_charts;
    QTabWidget *m_side;
    QList<int> m_usualSizes; ///< Saved while the source pane is widened.
    RunBrowser *m_browser = nullptr;
    SetPane *m_sets = nullptr;
    QueuePane *m_queue = nullptr;
    SummaryPane *m_summary = nullptr;
    SourcePane *m_source = nullptr;
    RerunPanel *m_rerunPanel = nullptr;
    ManifestPane *m_manifest = nullptr;
};

} // namespace ks
