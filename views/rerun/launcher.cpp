#include "views/rerun/launcher.h"

#include "models/base/text.h"
#include "models/present/rerun/plan_text.h"
#include "models/present/rerun/wordings.h"
#include "models/rerun/engines/engine.h"
#include "views/dialogs/fetch_dialog.h"
#include "views/dialogs/targets_dialog.h"
#include "views/rerun/options_card.h"
#include "views/style/labels.h"

#include <QGridLayout>
#include <QProgressBar>
#include <QPushButton>

namespace ks {

Launcher::Launcher(Workspace &workspace, OptionsCard &options, TaskSetter setTask, QWidget *parent)
    : CardFrame(parent), m_workspace(workspace), m_session(workspace.reruns()), m_options(options),
      m_setTask(std::move(setTask)), m_state(plainLabel(this, Tone::Normal, TextStyle::Strong)),
      m_remark(plainLabel(this, Tone::Quiet, TextStyle::Small)), m_progress(new QProgressBar(this)),
      m_button(new QPushButton(this)), m_addMachine(new QPushButton(tr("Add a machine…"), this))
{
    setObjectName("launcher");
    setFocusProxy(m_button);
    m_button->setObjectName("rerunButton");
    m_addMachine->setObjectName("addMachine");
    m_progress->setObjectName("rerunProgress");
    m_progress->setAccessibleName(tr("Progress of the rerun"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    auto *words = new QVBoxLayout;
    words->setSpacing(4);
    for (QWidget *part : std::initializer_list<QWidget *>{m_state, m_remark, m_progress})
        words->addWidget(part);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(padding, 10, padding, 10);
    row->setSpacing(8);
    row->addLayout(words, 1);
    row->addSpacing(8);
    row->addWidget(m_button);
    row->addWidget(m_addMachine);

    connect(m_button, &QPushButton::clicked, this, &Launcher::accept);
    connect(m_addMachine, &QPushButton::clicked, this,
            [this] { (new TargetsDialog(m_session, {}, window()))->open(); });
}

// For a report, the CPU never stands in for a GPU unasked: that takes a press of the card's own
// button. A kernel of the user's is worth checking anywhere.
bool Launcher::asksBeforeCpu() const
{
    return m_session.lacksGpu() && !m_hasCandidate;
}

void Launcher::rerun()
{
    refresh(false);
    if (m_offer == Offer::Rerun || m_offer == Offer::Shrink || m_offer == Offer::Compile ||
        (m_offer == Offer::RunOnCpu && !asksBeforeCpu()))
        start(false);
    else if (m_offer != Offer::Cancel)
        m_button->setFocus();
}

void Launcher::accept()
{
    if (m_offer == Offer::Cancel) {
        m_session.cancel();
    } else if (m_offer == Offer::SetUp) {
        (new TargetsDialog(m_session, m_session.place().target.name, window()))->open();
    } else if (m_offer == Offer::GetProblems && m_missingProblems) {
        FetchDialog::getProblems(m_workspace, *m_missingProblems, window());
    } else if (m_offer == Offer::GetPython || m_offer == Offer::GetPackages) {
        FetchDialog::offerPython(m_workspace, m_packagesToGet, window());
    } else {
        const bool shrinks = m_offer == Offer::Shrink;
        // Having run on the CPU once, the user need not be asked again.
        if (m_session.lacksGpu() && m_offer != Offer::Compile)
            m_session.choosePlace(m_session.place());
        start(shrinks);
    }
}

Expected<QueueState> Launcher::request(bool fit) const
{
    Expected<RerunOptions> chosen = m_options.options();
    if (!chosen)
        return chosen.error();
    if (m_session.isTaken(m_session.place()))
        return Fact(tr("The queue is using this device, and two runs would disturb each other."));
    // A step that was shrunk would stand at a size that it did not have.
    chosen->fit = fit && chosen->rangeAxis.empty();
    return m_setTask(m_session.requestFor(m_workspace.catalog(), {}, {m_session.place()}, *chosen));
}

void Launcher::start(bool fit)
{
    if (m_session.job())
        return;
    const Expected<QueueState> wanted = request(fit);
    if (!wanted) {
        m_workspace.say(inWords(wanted.error()));
        return;
    }
    Q_EMIT starting(*wanted);
    m_session.single().start(*wanted);
}

void Launcher::refresh(bool hasResult)
{
    const RerunJob *job = m_job = m_session.job();
    const Expected<QueueState> bare = m_setTask({m_workspace.catalog()});
    const std::optional<RerunTask> task =
        bare ? std::optional(bare->items.front().task) : std::nullopt;
    m_hasCandidate = bare && bare->options.candidate;
    m_headline.clear();
    m_remarks.clear();
    m_plan = {};
    m_offersSandbox &= job != nullptr;
    m_options.offerChoicesOf(task ? task->report() : std::nullopt);
    if (job) {
        m_offer = describeJob(*job, task && task->digest() == job->task().digest());
    } else if (const Expected<QueueState> next = request()) {
        m_offer = describeNext(*next);
    } else {
        m_offer = Offer::Nothing;
        m_headline = inWords(next.error());
    }
    m_options.offerSandbox(m_offersSandbox);
    m_options.setEnabled(!job);

    const bool isReady = m_offer == Offer::Rerun || m_offer == Offer::Compile ||
                         (m_offer == Offer::RunOnCpu && !asksBeforeCpu());
    const bool isNeeded = !hasResult || !isReady;
    if (!isNeeded && m_button->hasFocus())
        parentWidget()->setFocus();
    setVisible(isNeeded);
    setTint(job || isReady || m_offer == Offer::RunOnCpu ? Tone::Published : Tone::Warning);
    m_state->setText(m_headline);
    m_remark->setText(joinPresent(m_remarks, " "));
    m_remark->setVisible(!m_remark->text().isEmpty());
    m_button->setText(std::array{tr("Rerun"), tr("Rerun"), tr("Run on CPU"), tr("Shrink to fit"),
                                 tr("Set up…"), tr("Get the Problems…"), tr("Get Python…"),
                                 tr("Get Packages…"), tr("Compile"),
                                 tr("Cancel")}[static_cast<std::size_t>(m_offer)]);
    m_button->setProperty("primary", !job);
    m_button->setVisible(m_offer != Offer::Nothing);
    m_addMachine->setVisible(!job && m_offer != Offer::Nothing && m_session.places().size() == 1);
    m_progress->setVisible(job != nullptr);
}

Launcher::Offer Launcher::describeJob(const RerunJob &job, bool isOwn)
{
    const RerunOutcome &outcome = job.outcome();
    if (const int left = m_session.single().stepsLeft())
        m_remarks << tr("Sizes still to come: %1.").arg(left);
    if (!isOwn)
        m_remarks << tr("This is the rerun of another run: %1.").arg(job.task().name());
    else if (const std::optional<RerunPlan> &plan = outcome.plan)
        m_plan = describePlan(job.task(), *plan);
    showProgress();
    return Offer::Cancel;
}

bool Launcher::showProgress()
{
    if (!m_job || m_job != m_session.job())
        return false;
    const RerunOutcome &outcome = m_job->outcome();
    m_state->setText(m_headline = describeActivity(*m_job));
    int done = 0;
    for (const CaseOutcome &each : outcome.cases)
        done += static_cast<int>(each.samplesNs.size());
    const int trials =
        outcome.plan && outcome.plan->request.budget == 0 ? outcome.plan->request.trials : 0;
    m_progress->setRange(0, done > 0 ? trials * static_cast<int>(outcome.cases.size()) : 0);
    m_progress->setValue(done);
    return true;
}

Launcher::Offer Launcher::describeNext(const QueueState &request)
{
    const Place place = m_session.place();
    const wire::Devices here = m_session.devices().value_or(wire::Devices());
    const RerunTask &task = request.items.front().task;
    const Expected<RerunPlan> plan = planRerun(
        task, request.options, place.target.isLocal() ? here.devices : std::vector<wire::Device>());
    if (!plan) {
        m_headline = tr("This run cannot be rerun.");
        m_remarks << inWords(plan.error());
        return Offer::Nothing;
    }
    m_plan = describePlan(task, *plan);
    if (m_session.lacksGpu())
        m_remarks << inWords(here.whyNoGpu);
    if (plan->onCpu() && plan->request.kernel) {
        m_headline = tr("Without a GPU, a .cu file can be compiled, and no more.");
        return Offer::Compile;
    }
    if (const Offer remedy = describeLacks(*plan); remedy != Offer::Rerun) {
        m_headline = tr("Something is missing for this rerun.");
        return remedy;
    }
    const std::optional<Run> &report = task.report();
    const RerunOutcome *last = report ? m_session.outcomeFor(*report) : nullptr;
    const bool lackedMemory = last && last->status == wire::Status::ResourceExceeded &&
                              last->device && last->device->id == place.device;
    if (plan->canShrink() && (lackedMemory || plan->fits() == false)) {
        m_headline =
            tr("This workload does not fit in the free memory. A smaller one gets no verdict.");
        return Offer::Shrink;
    }
    m_headline =
        m_session.lacksGpu()
            ? tr("No GPU was found here. Run it on the CPU, or add a machine that has one.")
            : tr("Ready to run on %1.").arg(m_session.nameOf(place));
    if (plan->fits() == false)
        m_remarks << tr("It does not fit in the free memory.");
    if (!plan->onCpu())
        return Offer::Rerun;
    m_remarks << inWords(plan->engine->adviceForCpu(*plan));
    return Offer::RunOnCpu;
}

Launcher::Offer Launcher::describeLacks(const RerunPlan &plan)
{
    const PythonLookup lookUp = [this](const std::vector<std::string> &packages) {
        return m_session.place().target.isLocal() ? m_session.python(packages) : std::nullopt;
    };
    const Readiness readiness = plan.engine->readiness(plan, lookUp);
    m_missingProblems = plan.prerequisites.problems;
    m_packagesToGet = readiness.packagesToGet;
    m_offersSandbox = readiness.canUseSandbox;
    if (const std::optional<Fact> obstacle = plan.prerequisites.obstacle())
        m_remarks << (plan.prerequisites.problems
                          ? inWords(*obstacle)
                          : tr("It runs code that other people wrote. You will see where that "
                               "comes from, and be asked first."));
    m_remarks << eachInWords(readiness.lacks);
    constexpr std::array remedies = {Offer::Rerun, Offer::GetPackages, Offer::GetPython,
                                     Offer::SetUp};
    return plan.prerequisites.problems ? Offer::GetProblems
                                       : remedies[static_cast<std::size_t>(readiness.remedy)];
}

} // namespace ks
