#pragma once

#include "models/base/section.h"
#include "models/session/workspace.h"
#include "views/style/card.h"

#include <QPointer>

class QLabel;
class QProgressBar;
class QPushButton;

namespace ks {

class OptionsCard;

/// Starts a rerun for a page. It says what stands in the way and offers the remedy, or shows the
/// progress and Cancel.
class Launcher : public CardFrame {
    Q_OBJECT

public:
    /// It adds the page's one task to a request that has none, or says why it cannot.
    using TaskSetter = std::function<Expected<QueueState>(QueueState)>;

    Launcher(Workspace &workspace, OptionsCard &options, TaskSetter setTask, QWidget *parent);

    /// Reruns with the chosen place and options. Where that cannot be done, the card says why.
    void rerun();
    Expected<QueueState> request(bool fit = false) const;
    /// The card hides where there is a result to read, and nothing to add to it.
    void refresh(bool hasResult);
    /// Shows how far the job has come that refresh() found. Returns false if that has ended.
    bool showProgress();
    /// Returns the plan of the running rerun, or else of the next.
    const Section &plan() const { return m_plan; }

Q_SIGNALS:
    void starting(const ks::QueueState &request);

private:
    /// What the card's main button does.
    enum class Offer : std::uint8_t {
        Nothing,
        Rerun,
        RunOnCpu,
        Shrink,
        SetUp,
        GetProblems,
        GetPython,
        GetPackages,
        Compile,
        Cancel
    };

    Offer describeJob(const RerunJob &job, bool isOwn);
    Offer describeNext(const QueueState &request);
    Offer describeLacks(const RerunPlan &plan);
    bool asksBeforeCpu() const;
    void start(bool fit);
    void accept();

    Workspace &m_workspace;
    RerunSession &m_session;
    OptionsCard &m_options;
    TaskSetter m_setTask;
    const ProblemSet *m_missingProblems = nullptr;
    Offer m_offer = Offer::Nothing;
    QString m_headline;
    QStringList m_remarks;
    Section m_plan;
    std::vector<std::string> m_packagesToGet;
    bool m_offersSandbox = false, m_hasCandidate = false;
    QPointer<const RerunJob> m_job;

    QLabel *m_state, *m_remark;
    QProgressBar *m_progress;
    QPushButton *m_button, *m_addMachine;
};

} // namespace ks
