#pragma once

#include "models/present/rerun/kernel_report.h"
#include "models/session/version_profiler.h"
#include "views/widgets/page_pane.h"

class QCheckBox;
class QComboBox;
class QLabel;

namespace ks {

class CardFrame;
class ChartPane;
class FigureCards;
class Fold;
class InsightView;
class Launcher;
class OptionsCard;
class RichTextView;
class SheetView;
class VersionList;

/// One of the user's kernels: its versions, and how one of them stands to another, to the reference
/// and to the floor.
class KernelPage : public PagePane {
    Q_OBJECT

public:
    KernelPage(Workspace &workspace, QWidget *parent);
    ~KernelPage() override;

    void rerun();
    /// Makes each save of the kernel's files, or of its problem's, a rerun.
    void watch();
    void exportShown() override;

private:
    void addControls();
    void addVersions(QBoxLayout *row);
    void addResult(QBoxLayout *row);
    void followKernel();
    void followWatch();
    void refresh() override;
    void showReport(KernelReport report);
    void showBreakdown(const Section &kernels);
    void rememberCompiled(KernelReport::Attempt &attempt);
    void profile();
    void showProfiling(const Cell &state);
    void edit(const QString &path);
    void restore();
    void measureCompiled();
    void askToRemove();

    std::optional<OwnKernel> m_kernel;
    /// This is the version that the user chose to look at. Without one, the page follows the
    /// latest.
    std::optional<Digest> m_chosenRun;
    int m_chosenAgainst = 0;
    std::optional<Row> m_shownRun, m_nearest;
    /// These are the last two different saves that were compiled and could not run.
    std::shared_ptr<const Inspected> m_compiledNow, m_compiledBefore;
    VersionProfiler m_profiler;

    OptionsCard *m_options;
    Launcher *m_launcher;
    QCheckBox *m_watch;
    VersionList *m_versions;
    PlotPanel *m_trend;
    QComboBox *m_against;
    FigureCards *m_figures;
    QLabel *m_reason, *m_warnings, *m_profileState;
    CardFrame *m_facts;
    SheetView *m_context;
    ChartPane *m_scaling;
    InsightView *m_insight;
    RichTextView *m_details;
    RichTextView *m_launched;
    Fold *m_launchedFold, *m_detailsFold;
    QAction *m_restore = nullptr, *m_compiled = nullptr, *m_showReport = nullptr,
            *m_showNearest = nullptr, *m_editProblem = nullptr, *m_startAgain = nullptr;
    QWidget *m_edit = nullptr;
    QToolButton *m_profile = nullptr;
};

} // namespace ks
