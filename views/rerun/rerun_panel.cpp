#include "views/rerun/rerun_panel.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/import/problem_set.h"
#include "models/present/rerun/plan_text.h"
#include "models/present/rerun/result_text.h"
#include "models/rerun/result/stored_rerun.h"
#include "views/dialogs/fetch_dialog.h"
#include "views/dialogs/targets_dialog.h"
#include "views/rerun/case_chooser.h"
#include "views/rerun/kernel_bar.h"
#include "views/rerun/method_box.h"
#include "views/rerun/preparation_dialog.h"
#include "views/style/controls.h"

#include <QCheckBox>
#include <QProgressBar>
#include <QPushButton>

namespace ks {
namespace {

Tone toneOf(Verdict verdict)
{
    return verdict == Verdict::Matches || verdict == Verdict::Faster ? Tone::Good : Tone::Warning;
}

} // namespace

RerunPanel::RerunPanel(Workspace &workspace, QWidget *parent)
    : Pane(workspace, {&Workspace::selectionChanged, &Workspace::marginChanged}, parent),
      m_session(&workspace.reruns()), m_device(new QComboBox(this)), m_method(new MethodBox(this)),
      m_timer(choiceBox(
          "timer", tr("Timer"),
          {tr("Timer as reported"), tr("CUDA events"), "CUPTI", tr("CUDA graph"), tr("Wall clock")},
          this)),
      m_cases(new CaseChooser(this)), m_sandbox(new QCheckBox(tr("Sandbox"), this)),
      m_kernel(new KernelBar(workspace, this)), m_button(new QPushButton(this)),
      m_progress(new QProgressBar(this)), m_page(new PageView(this))
{
    setNames(m_device, "device", tr("Device"));
    m_device->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_sandbox->setObjectName("sandbox");
    m_sandbox->setChecked(true);
    m_sandbox->setToolTip(tr("Downloaded code gets no network and none of your files"));
    m_button->setObjectName("rerunButton");
    m_button->setProperty("primary", true);
    m_progress->setTextVisible(false);
    setNames(m_page, "rerunPage", tr("Plan and result of the rerun"));

    auto *controls = new QGridLayout;
    controls->setContentsMargins(10, 8, 10, 4);
    controls->setSpacing(6);
    controls->addWidget(m_device, 0, 0);
    controls->addWidget(m_button, 0, 1);
    controls->addWidget(m_method, 1, 0);
    controls->addWidget(m_timer, 1, 1);
    controls->addWidget(m_cases, 2, 0, Qt::AlignLeft);
    controls->addWidget(m_sandbox, 2, 1);
    controls->setColumnStretch(0, 1);
    setFocusProxy(m_device);
    QBoxLayout *layout = tightLayout(QBoxLayout::TopToBottom, this);
    layout->addLayout(controls);
    layout->addWidget(m_kernel);
    layout->addWidget(m_progress);
    layout->addWidget(m_page, 1);

    connect(m_session, &RerunSession::devicesChanged, this, &RerunPanel::listPlaces);
    connect(m_session, &RerunSession::changed, this, &RerunPanel::refresh);
    connect(m_device, &QComboBox::activated, this, [this] {
        m_chosen = place();
        refresh();
    });
    connect(m_method, &MethodBox::chosen, this, &RerunPanel::followCandidate);
    connect(m_kernel, &KernelBar::changed, this, &RerunPanel::refresh);
    connect(m_kernel, &KernelBar::kernelMade, m_method, &MethodBox::chooseCandidate);
    RerunController &controller = m_session->single();
    PreparationDialog::serve(controller, this);
    controller.watch({});
    connect(m_kernel, &KernelBar::watchChanged, this, [this, &controller](const QString &path) {
        controller.watch(path, [this] { return request(false); });
    });
    connect(&controller, &RerunController::started, this,
            [this, &controller] { Q_EMIT started(controller.stepsLeft() > 0); });
    connect(newKernelAction(), &QAction::triggered, this, [this] {
        if (const std::optional<Run> run = subject())
            m_kernel->makeKernelFor(*run);
    });
    connect(m_timer, &QComboBox::activated, this, &RerunPanel::refresh);
    connect(m_cases, &CaseChooser::chosen, this, &RerunPanel::refresh);
    connect(m_sandbox, &QCheckBox::toggled, this, &RerunPanel::refresh);
    connect(m_button, &QPushButton::clicked, this, &RerunPanel::accept);
    listPlaces();
}

void RerunPanel::rerun()
{
    refresh();
    // Never the CPU in place of a GPU unasked: that takes a press of the panel's own button.
    if (m_offer == Offer::Rerun || m_offer == Offer::Shrink ||
        (m_offer == Offer::RunOnCpu && !lacksGpu())) {
        start(subject(), false);
        return;
    }
    m_button->setFocus();
    workspace().say(tr("Nothing was started. The Rerun tab says why."));
}

void RerunPanel::accept()
{
    const std::optional<Run> run = subject();
    if (m_offer == Offer::Cancel)
        m_session->single().cancel();
    else if (m_offer == Offer::SetUp)
        (new TargetsDialog(*m_session, place().target.name, window()))->open();
    else if (m_offer == Offer::GetProblems && run)
        FetchDialog::getProblems(workspace(), *problemSetOf(run->operation()), window());
    else if (m_offer == Offer::GetPython || m_offer == Offer::GetPackages)
        FetchDialog::offerPython(workspace(), m_packagesToGet, window());
    else
        start(run, m_offer == Offer::Shrink);
}

QAction *RerunPanel::newKernelAction() const
{
    return m_kernel->newKernelAction();
}

void RerunPanel::followCandidate()
{
    m_kernel->setCandidate(m_method->candidate());
    const std::optional<Run> run = subject();
    m_watchedCatalog = run ? workspace().catalog() : nullptr;
    m_watchedRow = run ? run->row() : 0;
    refresh();
}

Expected<QueueState> RerunPanel::request(bool fit) const
{
    Expected<RerunOptions> chosen = options();
    if (!chosen)
        return chosen.error();
    if (!m_watchedCatalog || m_session->isTaken(place()))
        return Fact(tr("Nothing was started. The Rerun tab says why."));
    // A step that was shrunk would stand at a size that it did not have.
    chosen->fit = fit && chosen->rangeAxis.empty();
    return m_session->requestFor(m_watchedCatalog, {m_watchedRow}, {place()}, *chosen);
}

void RerunPanel::start(const std::optional<Run> &run, bool fit)
{
    if (!run || m_session->job())
        return;
    m_watchedCatalog = run->catalog().shared_from_this();
    m_watchedRow = run->row();
    if (const Expected<QueueState> wanted = request(fit))
        m_session->single().start(*wanted);
    else
        workspace().say(inWords(wanted.error()));
}

bool RerunPanel::lacksGpu() const
{
    return m_places.size() == 1;
}

const Place &RerunPanel::place() const
{
    return m_places[m_device->currentIndex()];
}

Expected<RerunOptions> RerunPanel::options() const
{
    Expected<RerunOptions> chosen = m_method->options();
    if (!chosen)
        return chosen;
    if (std::optional<Fact> mistake = m_kernel->addTo(*chosen))
        return *mistake;
    chosen->target = place().target;
    chosen->device = place().device;
    chosen->cases = m_cases->chosenCases();
    chosen->problemFolders = m_session->problemFolders();
    chosen->sandbox = m_sandbox->isChecked();
    if (m_timer->currentIndex() > 0)
        chosen->timer = static_cast<wire::Timer>(m_timer->currentIndex() - 1);
    return chosen;
}

std::optional<Run> RerunPanel::subject() const
{
    const std::optional<Run> run = workspace().selectedRun();
    const Method method = run ? Method::of(*run).value_or(Method()) : Method();
    if (!run || (method.isAtAnotherSize() && method.rangeStep.isEmpty()))
        return run;
    return Run(run->catalog(), rowWithDigest(run->catalog(), subjectOf(*run)).value_or(run->row()));
}

void RerunPanel::listPlaces()
{
    m_places = m_session->places();
    m_device->clear();
    for (const Place &each : m_places) {
        m_device->addItem(m_session->nameOf(each));
        if (m_chosen && m_chosen->isSameAs(each))
            m_device->setCurrentIndex(m_device->count() - 1);
    }
    refresh();
}

void RerunPanel::refresh()
{
    const RerunJob *job = m_session->job();
    m_cases->offerCasesOf(subject());
    m_offersSandbox &= job != nullptr;
    Page page;
    m_offer = Offer::Nothing;
    if (job)
        m_offer = describeJob(page, *job);
    else if (const std::optional<Run> run = workspace().selectedRun())
        m_offer = describeRun(page, *run);
    if (m_offer == Offer::Rerun && place().device == "cpu")
        m_offer = Offer::RunOnCpu;

    m_page->setPage(page);
    m_button->setText(std::array{tr("Rerun"), tr("Rerun"), tr("Run on CPU"), tr("Shrink to fit"),
                                 tr("Set up…"), tr("Get the Problems…"), tr("Get Python…"),
                                 tr("Get Packages…"),
                                 tr("Cancel")}[static_cast<std::size_t>(m_offer)]);
    m_button->setEnabled(m_offer != Offer::Nothing);
    m_device->setEnabled(!job);
    m_device->setToolTip(plainToolTip(m_device->currentText()));
    m_method->setEnabled(!job);
    m_timer->setEnabled(!job && place().device != "cpu");
    m_cases->setEnabled(!job);
    m_sandbox->setEnabled(!job);
    m_sandbox->setVisible(m_offersSandbox);
    m_progress->setVisible(job != nullptr);
    if (job) {
        const RerunOutcome &outcome = job->outcome();
        const int trials = outcome.plan ? outcome.plan->request.trials : 0;
        int done = 0;
        for (const CaseOutcome &each : outcome.cases)
            done += static_cast<int>(each.samplesNs.size());
        m_progress->setRange(0, done > 0 ? trials * static_cast<int>(outcome.cases.size()) : 0);
        m_progress->setValue(done);
    }
}

RerunPanel::Offer RerunPanel::describeJob(Page &page, const RerunJob &job) const
{
    page.line(describeActivity(job), Page::Style::Strong);
    if (const int left = m_session->single().stepsLeft())
        page.line(tr("Sizes still to come: %1.").arg(left));
    if (const std::optional<Run> run = subject(); !run || run->digest() != job.task().digest())
        page.line(tr("This is the rerun of another run: %1.").arg(job.task().name()));
    if (const std::optional<RerunPlan> &plan = job.outcome().plan)
        page.entries(describePlan(job.task(), *plan).entries);
    return Offer::Cancel;
}

RerunPanel::Offer RerunPanel::describeRun(Page &page, const Run &run)
{
    const RerunOutcome *outcome = m_session->outcomeFor(run);
    const std::optional<StoredRerun> stored = outcome ? std::nullopt : StoredRerun::shownFor(run);
    if (outcome) {
        describeSummary(page, run, RerunSummary::of(*outcome),
                        standingOfVersion(run.catalog(), run, *outcome, workspace().margin()));
        for (const Section &section : describeExtras(*outcome))
            page.section(section);
        page.section(describeOutcome(run, *outcome));
    } else if (stored) {
        page.line(tr("Saved rerun of %1 UTC").arg(formatMoment(stored->local.observedMs())),
                  Page::Style::Body, Tone::Quiet);
        describeSummary(page, stored->checked, stored->summary,
                        standingOfVersion(stored->local, workspace().margin()));
    }
    const bool lackedMemory = outcome && outcome->status == wire::Status::ResourceExceeded &&
                              outcome->device && outcome->device->id == place().device;
    return describeNext(page, outcome || stored, lackedMemory);
}

RerunPanel::Offer RerunPanel::describeNext(Page &page, bool hasResult, bool lackedMemory)
{
    const std::optional<Run> run = subject();
    if (!run)
        return Offer::Nothing;
    if (hasResult)
        page.heading(tr("The next rerun"));
    // A row of Operations shows its leader, which need not be the selected run.
    page.line(run->briefImplementationName() + " · " + run->briefGpu(), Page::Style::Strong);
    const wire::Devices here = m_session->devices().value_or(wire::Devices());
    const auto warn = [&](const QString &text) {
        page.line(text, Page::Style::Body, Tone::Warning);
    };
    const Expected<RerunOptions> chosen = options();
    const Expected<RerunPlan> plan =
        chosen ? planRerun(*run, *chosen,
                           place().target.isLocal() ? here.devices : std::vector<wire::Device>())
               : chosen.error();
    if (!plan) {
        page.line(tr("This run cannot be rerun."), Page::Style::Strong).line(inWords(plan.error()));
        return Offer::Nothing;
    }
    Offer offer = Offer::Nothing;
    if (m_session->isTaken(place()))
        warn(tr("The queue is using this device, and two runs would disturb each other."));
    else
        offer = describeLacks(page, *plan);
    if (offer == Offer::Rerun && plan->canShrink() && (lackedMemory || plan->fits() == false))
        offer = Offer::Shrink;
    if (lacksGpu())
        warn(inWords(here.whyNoGpu) + ' ' + tr("Run ▸ Machines adds a GPU elsewhere."));
    if (plan->onCpu())
        page.line(inWords(plan->engine->adviceForCpu()));
    if (plan->fits() == false)
        warn(tr("This workload does not fit in the free memory. A smaller one gets no verdict."));
    page.entries(describePlan(*run, *plan).entries);
    return offer;
}

RerunPanel::Offer RerunPanel::describeLacks(Page &page, const RerunPlan &plan)
{
    const PythonLookup lookUp = [this](const std::vector<std::string> &packages) {
        return place().target.isLocal() ? m_session->python(packages) : std::nullopt;
    };
    const Readiness readiness = plan.engine->readiness(plan, lookUp);
    m_packagesToGet = readiness.packagesToGet;
    m_offersSandbox = readiness.canUseSandbox;
    if (const std::optional<Fact> obstacle = plan.prerequisites.obstacle();
        obstacle && plan.prerequisites.problems)
        page.line(inWords(*obstacle), Page::Style::Body, Tone::Warning);
    else if (obstacle)
        page.line(tr("It runs code that other people wrote. You will see where that comes from, "
                     "and be asked first."));
    for (const QString &lack : eachInWords(readiness.lacks))
        page.line(lack, Page::Style::Body, Tone::Warning);
    constexpr std::array remedies = {Offer::Rerun, Offer::GetPackages, Offer::GetPython,
                                     Offer::SetUp};
    return plan.prerequisites.problems ? Offer::GetProblems
                                       : remedies[static_cast<std::size_t>(readiness.remedy)];
}

void RerunPanel::describeSummary(Page &page, const Run &checked, const RerunSummary &summary,
                                 const VersionStanding &versions) const
{
    const Explanation assessment = explain(checked, summary, workspace().margin());
    if (!summary.passed()) {
        page.line(tr("The rerun failed."), Page::Style::Strong, Tone::Bad).line(assessment.reason);
        return;
    }
    const QString unknown = QString::fromUtf16(unknownMark);
    const std::optional<double> reported = checked.nanoseconds();
    QString label = summary.method.onCpu ? tr("CPU run") : tr("Rerun");
    if (summary.method.isAtAnotherSize())
        label = tr("%1, other size").arg(label);
    else if (summary.method.someCases)
        label = tr("%1, some cases").arg(label);
    else if (summary.method.emulated)
        label = tr("%1, emulated").arg(label);
    page.figures(
        {{checked.isLocal() ? tr("Earlier rerun") : tr("Reported"),
          reported ? formatNanoseconds(*reported) : unknown},
         {label, formatNanoseconds(summary.meanNs())},
         {tr("Ratio"), assessment.ratio ? formatRatio(assessment.ratio->value) : unknown}});
    if (const Section others = describeVersions(versions); !others.entries.empty())
        page.entries(others.entries);
    if (assessment.verdict)
        page.line(describe(*assessment.verdict), Page::Style::Strong, toneOf(*assessment.verdict));
    page.line(assessment.reason).entries(describeStanding(summary, assessment).entries);
    if (!assessment.differences.empty())
        page.section(describeDifferences(assessment));
}

} // namespace ks
