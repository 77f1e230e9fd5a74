#pragma once

#include "models/base/section.h"
#include "models/session/workspace.h"
#include "views/style/card.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace ks {

class OptionsCard;

/// Starts a rerun of the selected run. It says what stands in the way and offers the remedy, or
/// shows the progress and Cancel.
class Launcher : public CardFrame {
    Q_OBJECT

public:
    Launcher(Workspace &workspace, OptionsCard &options, QWidget *parent);
    ~Launcher() override;

    /// Reruns with the chosen place and options. Where that cannot be done, the card says why.
    void rerun();
    /// Returns the selected run, or the run that it checked where its own size is not the point of
    /// it.
    std::optional<Run> subject() const;
    /// The card hides where there is a result to read, and nothing to add to it.
    void refresh(bool hasResult);
    /// Returns the plan of the running rerun, or else of the next.
    const Section &plan() const { return m_plan; }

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
        Cancel
    };

    /// Asks for a rerun of the run that the candidate is for.
    Expected<QueueState> request(bool fit) const;
    Offer describeJob(const RerunJob &job);
    Offer describeNext(const Run &run);
    Offer describeLacks(const RerunPlan &plan);
    void followSubject();
    void start(bool fit);
    void accept();

    Workspace &m_workspace;
    RerunSession &m_session;
    OptionsCard &m_options;
    Offer m_offer = Offer::Nothing;
    QString m_headline;
    QStringList m_remarks;
    Section m_plan;
    std::vector<std::string> m_packagesToGet;
    bool m_offersSandbox = false;
    /// The run that the candidate is for, whatever is selected when its file is saved.
    CatalogPtr m_watchedCatalog;
    Row m_watchedRow = 0;

    QLabel *m_state, *m_remark;
    QProgressBar *m_progress;
    QPushButton *m_button, *m_addMachine;
};

} // namespace ks
