#pragma once

#include "models/rerun/result/stored_rerun.h"
#include "models/rerun/result/summary.h"
#include "views/widgets/pane.h"
#include "views/widgets/text_page.h"

class QCheckBox;
class QComboBox;
class QProgressBar;
class QPushButton;

namespace ks {

class CaseChooser;
class KernelBar;
class MethodBox;

/// Starts a rerun of the selected run, and shows its plan, its progress and its latest result.
class RerunPanel : public Pane {
    Q_OBJECT

public:
    RerunPanel(Workspace &workspace, QWidget *parent);

    /// Reruns with the panel's place and method. Where that cannot be done, the panel says why.
    void rerun();
    QAction *newKernelAction() const;

Q_SIGNALS:
    void started(bool isRange);

private:
    /// What the panel's one button does next.
    enum class Offer : std::uint8_t {
        Nothing,
        Rerun,
        RunOnCpu,
        Shrink,
        SetUp,
        GetProblems,
        GetPython,
        GetPackages,
        Cancel
    };

    const Place &place() const;
    Expected<RerunOptions> options() const;
    /// Asks for a rerun of the run that the candidate is for.
    Expected<QueueState> request(bool fit) const;
    /// Returns the selected run, or the run that it checked where its own size is not the point of
    /// it.
    std::optional<Run> subject() const;
    void listPlaces();
    void refresh() override;
    Offer describeJob(Page &page, const RerunJob &job) const;
    Offer describeRun(Page &page, const Run &run);
    Offer describeNext(Page &page, bool hasResult, bool lackedMemory);
    Offer describeLacks(Page &page, const RerunPlan &plan);
    void describeSummary(Page &page, const Run &checked, const RerunSummary &summary,
                         const VersionStanding &versions) const;
    void start(const std::optional<Run> &run, bool fit);
    void followCandidate();
    void accept();
    bool lacksGpu() const;

    RerunSession *m_session;
    std::vector<Place> m_places;
    std::optional<Place> m_chosen;
    Offer m_offer = Offer::Nothing;
    std::vector<std::string> m_packagesToGet;
    bool m_offersSandbox = false;
    QComboBox *m_device;
    MethodBox *m_method;
    QComboBox *m_timer;
    CaseChooser *m_cases;
    QCheckBox *m_sandbox;
    KernelBar *m_kernel;
    /// The run that the candidate is for, whatever is selected when its file is saved.
    CatalogPtr m_watchedCatalog;
    Row m_watchedRow = 0;
    QPushButton *m_button;
    QProgressBar *m_progress;
    PageView *m_page;
};

} // namespace ks
