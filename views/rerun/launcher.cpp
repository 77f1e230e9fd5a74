#include "views/rerun/launcher.h"

#include "models/base/text.h"
#include "models/present/rerun/plan_text.h"
#include "models/present/rerun/wordings.h"
#include "models/rerun/engines/engine.h"
#include "views/dialogs/fetch_dialog.h"
#include "views/dialogs/targets_dialog.h"
#include "views/rerun/kernel_bar.h"
#include "views/rerun/options_card.h"
#include "views/rerun/preparation_dialog.h"
#include "views/style/labels.h"

#include <QGridLayout>
#include <QProgressBar>
#include <QPushButton>

namespace ks {

Launcher::Launcher(Workspace &workspace, OptionsCard &options, QWidget *parent)
    : CardFrame(parent), m_workspace(workspace), m_session(workspace.reruns()), m_options(options),
      m_state(plainLabel(this, Tone::Normal, TextStyle::Strong)),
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

    RerunController &controller = m_session.single();
    PreparationDialog::serve(controller, parent);
    connect(options.kernel(), &KernelBar::watchChanged, this,
            [this, &controller](const QString &path) {
                controller.watch(path, [this] { return request(false); });
            });
    connect(&options, &OptionsCard::methodChosen, this, &Launcher::followSubject);
    connect(m_button, &QPushButton::clicked, this, &Launcher::accept);
    connect(m_addMachine, &QPushButton::clicked, this,
            [this] { (new TargetsDialog(m_session, {}, window()))->open(); });
}

Launcher::~Launcher()
{
    m_session.single().watch({});
}

std::optional<Run> Launcher::subject() const
{
    const std::optional<Run> run = m_workspace.selectedRun();
    const Method method = run ? Method::of(*run).value_or(Method()) : Method();
    if (!run || (method.isAtAnotherSize() && method.rangeStep.isEmpty() && !method.onCpu))
        return run;
    return Run(run->catalog(), rowWithDigest(run->catalog(), subjectOf(*run)).value_or(run->row()));
}

void Launcher::rerun()
{
    refresh(false);
    // The CPU never stands in for a GPU unasked: that takes a press of the card's own button.
    if (m_offer == Offer::Rerun || m_offer == Offer::Shrink ||
        (m_offer == Offer::RunOnCpu && !m_session.lacksGpu()))
        start(false);
    else if (m_offer != Offer::Cancel)
        m_button->setFocus();
}

void Launcher::accept()
{
    const std::optional<Run> run = subject();
    if (m_offer == Offer::Cancel) {
        m_session.cancel();
    } else if (m_offer == Offer::SetUp) {
        (new TargetsDialog(m_session, m_session.place().target.name, window()))->open();
    } else if (m_offer == Offer::GetProblems && run) {
        FetchDialog::getProblems(m_workspace, *problemSetOf(run->operation()), window());
    } else if (m_offer == Offer::GetPython || m_offer == Offer::GetPackages) {
        FetchDialog::offerPython(m_workspace, m_packagesToGet, window());
    } else {
        const bool shrinks = m_offer == Offer::Shrink;
        // Having run on the CPU once, the user need not be asked again.
        if (m_session.lacksGpu())
            m_session.choosePlace(m_session.place());
        start(shrinks);
    }
}

void Launcher::followSubject()
{
    const std::optional<Run> run = subject();
    m_watchedCatalog = run ? m_workspace.catalog() : nullptr;
    m_watchedRow = run ? run->row() : 0;
}

Expected<QueueState> Launcher::request(bool fit) const
{
    Expected<RerunOptions> chosen = m_options.options();
    if (!chosen)
        return chosen.error();
    if (!m_watchedCatalog || m_session.isTaken(m_session.place()))
        return Fact(tr("Nothing was started. The rerun's page says why."));
    // A step that was shrunk would stand at a size that it did not have.
    chosen->fit = fit && chosen->rangeAxis.empty();
    return m_session.requestFor(m_watchedCatalog, {m_watchedRow}, {m_session.place()}, *chosen);
}

void Launcher::start(bool fit)
{
    if (m_session.job())
        return;
    followSubject();
    const Expected<QueueState> wanted = request(fit);
    if (!wanted) {
        m_workspace.say(inWords(wanted.error()));
        return;
    }
    // The result belongs to the run that is checked, so the page must be about that one.
    m_workspace.select(m_watchedRow);
    m_session.single().start(*wanted);
}

void Launcher::refresh(bool hasResult)
{
    const RerunJob *job = m_session.job();
    const std::optional<Run> run = subject();
    m_headline.clear();
    m_remarks.clear();
    m_plan = {};
    m_offersSandbox &= job != nullptr;
    m_options.offerCasesOf(run);
    m_offer = job ? describeJob(*job) : run ? describeNext(*run) : Offer::Nothing;
    m_options.offerSandbox(m_offersSandbox);
    m_options.setEnabled(!job);

    const bool isReady =
        m_offer == Offer::Rerun || (m_offer == Offer::RunOnCpu && !m_session.lacksGpu());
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
                                 tr("Get Packages…"),
                                 tr("Cancel")}[static_cast<std::size_t>(m_offer)]);
    m_button->setProperty("primary", !job);
    m_button->setVisible(m_offer != Offer::Nothing);
    m_addMachine->setVisible(!job && m_offer != Offer::Nothing && m_session.places().size() == 1);
    m_progress->setVisible(job != nullptr);
}

Launcher::Offer Launcher::describeJob(const RerunJob &job)
{
    const RerunOutcome &outcome = job.outcome();
    m_headline = describeActivity(job);
    if (const int left = m_session.single().stepsLeft())
        m_remarks << tr("Sizes still to come: %1.").arg(left);
    if (const std::optional<Run> run = subject(); !run || run->digest() != job.task().digest())
        m_remarks << tr("This is the rerun of another run: %1.").arg(job.task().name());
    else if (const std::optional<RerunPlan> &plan = outcome.plan)
        m_plan = describePlan(job.task(), *plan);
    int done = 0;
    for (const CaseOutcome &each : outcome.cases)
        done += static_cast<int>(each.samplesNs.size());
    const int trials = outcome.plan ? outcome.plan->request.trials : 0;
    m_progress->setRange(0, done > 0 ? trials * static_cast<int>(outcome.cases.size()) : 0);
    m_progress->setValue(done);
    return Offer::Cancel;
}

Launcher::Offer Launcher::describeNext(const Run &run)
{
    const Place place = m_session.place();
    const wire::Devices here = m_session.devices().value_or(wire::Devices());
    const Expected<RerunOptions> chosen = m_options.options();
    const Expected<RerunPlan> plan =
        chosen ? planRerun(run, *chosen,
                           place.target.isLocal() ? here.devices : std::vector<wire::Device>())
               : chosen.error();
    if (!plan) {
        m_headline = tr("This run cannot be rerun.");
        m_remarks << inWords(plan.error());
        return Offer::Nothing;
    }
    m_plan = describePlan(run, *plan);
    if (m_session.isTaken(place)) {
        m_headline = tr("The queue is using this device, and two runs would disturb each other.");
        return Offer::Nothing;
    }
    if (m_session.lacksGpu())
        m_remarks << inWords(here.whyNoGpu);
    if (const Offer remedy = describeLacks(*plan); remedy != Offer::Rerun) {
        m_headline = tr("Something is missing for this rerun.");
        return remedy;
    }
    const RerunOutcome *last = m_session.outcomeFor(run);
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
    m_remarks << inWords(plan->engine->adviceForCpu());
    return Offer::RunOnCpu;
}

Launcher::Offer Launcher::describeLacks(const RerunPlan &plan)
{
    const PythonLookup lookUp = [this](const std::vector<std::string> &packages) {
        return m_session.place().target.isLocal() ? m_session.python(packages) : std::nullopt;
    };
    const Readiness readiness = plan.engine->readiness(plan, lookUp);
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
