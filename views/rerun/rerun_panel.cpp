#include "views/rerun/rerun_panel.h"

#include "cuda/wire/requirements.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/import/problem_set.h"
#include "models/present/rerun/rerun_text.h"
#include "models/rerun/description.h"
#include "models/rerun/engines/torch/needs.h"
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
    connect(m_kernel, &KernelBar::candidateSaved, this, &RerunPanel::rerunSaved);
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
        m_session->cancel();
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

void RerunPanel::rerunSaved()
{
    if (!m_watchedCatalog)
        return;
    m_session->cancel();
    if (m_session->isTaken(place()))
        workspace().say(tr("Nothing was started. The Rerun tab says why."));
    else
        start(Run(*m_watchedCatalog, m_watchedRow), false);
}

void RerunPanel::start(const std::optional<Run> &run, bool fit)
{
    if (!run)
        return;
    try {
        std::vector<RerunOptions> chosen = steps();
        // A step that was shrunk would stand at a size that it did not have.
        chosen.front().fit = fit && chosen.size() == 1;
        const CatalogPtr catalog = m_watchedCatalog = run->catalog().shared_from_this();
        m_watchedRow = run->row();
        PreparationDialog::prepare(
            catalog, {run->row()}, chosen.front(), this,
            [this, catalog, row = run->row(), chosen](const RerunOptions &prepared) {
                std::vector all(chosen.size(), prepared);
                for (std::size_t i = 0; i < all.size(); ++i)
                    all[i].sizes = chosen[i].sizes;
                m_session->start(catalog, row, all);
                Q_EMIT started(all.size() > 1);
            });
    } catch (const PlanError &error) {
        workspace().say(error.text);
    }
}

bool RerunPanel::lacksGpu() const
{
    return m_places.size() == 1;
}

const Place &RerunPanel::place() const
{
    return m_places[m_device->currentIndex()];
}

std::vector<RerunOptions> RerunPanel::steps() const
{
    RerunOptions options = m_method->options();
    options.target = place().target;
    options.device = place().device;
    options.cases = m_cases->chosenCases();
    options.problemFolders = m_session->problemFolders();
    options.sandbox = m_sandbox->isChecked();
    if (m_timer->currentIndex() > 0)
        options.timer = static_cast<wire::Timer>(m_timer->currentIndex() - 1);
    return m_kernel->stepsOf(options);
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
    m_isReplay &= job != nullptr;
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
    m_sandbox->setVisible(m_isReplay);
    m_progress->setVisible(job != nullptr);
    if (job) {
        const RerunOutcome &outcome = job->outcome();
        const int trials = outcome.plan ? outcome.plan->request.trials : 0;
        const auto done =
            static_cast<int>(outcome.cases.size() * trials + outcome.samplesNs.size());
        m_progress->setRange(0, outcome.plan && done > 0
                                    ? trials * static_cast<int>(outcome.plan->parts().size())
                                    : 0);
        m_progress->setValue(done);
    }
}

RerunPanel::Offer RerunPanel::describeJob(Page &page, const RerunJob &job) const
{
    page.line(job.activity(), Page::Style::Strong);
    if (const std::size_t left = m_session->stepsLeft())
        page.line(tr("Sizes still to come: %1.").arg(left));
    if (const std::optional<Run> run = subject(); !run || run->digest() != job.run().digest())
        page.line(tr("This is the rerun of another run: %1.").arg(job.run().operationName()));
    if (const std::optional<RerunPlan> &plan = job.outcome().plan)
        page.entries(describePlan(*plan).entries);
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
        page.section(describeOutcome(*outcome));
    } else if (stored) {
        page.line(tr("Saved rerun of %1 UTC").arg(formatMoment(stored->local.observedMs())),
                  Page::Style::Body, Tone::Quiet);
        describeSummary(page, stored->checked, stored->summary,
                        standingOfVersion(stored->local, workspace().margin()));
    }
    const bool lackedMemory = outcome && outcome->status == wire::Status::ResourceExceeded &&
                              outcome->plan && outcome->plan->plansMemory() && outcome->device &&
                              outcome->device->id == place().device;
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
    try {
        const RerunPlan plan =
            planRerun(*run, steps().front(),
                      place().target.isLocal() ? here.devices : std::vector<wire::Device>());
        Offer offer = plan.fits() == false || (lackedMemory && plan.plansMemory()) ? Offer::Shrink
                                                                                   : Offer::Rerun;
        if (m_session->isTaken(place())) {
            warn(tr("The queue is using this device, and two runs would disturb each other."));
            offer = Offer::Nothing;
        } else if (plan.request.replay) {
            offer = describeLacks(page, plan);
        }
        if (lacksGpu())
            warn(inWords(here.whyNoGpu) + ' ' + tr("Run ▸ Machines adds a GPU elsewhere."));
        if (plan.onCpu())
            page.line(plan.cpuAdvice);
        if (plan.fits() == false)
            warn(tr(
                "This workload does not fit in the free memory. A smaller one gets no verdict."));
        page.entries(describePlan(plan).entries);
        return offer;
    } catch (const PlanError &error) {
        page.line(tr("This run cannot be rerun."), Page::Style::Strong).line(error.text);
        return Offer::Nothing;
    }
}

RerunPanel::Offer RerunPanel::describeLacks(Page &page, const RerunPlan &plan)
{
    const bool isHere = place().target.isLocal();
    const wire::Requirements needs =
        plan.request.replay ? plan.request.replay->needs : wire::Requirements();
    const std::optional<system::Python> python =
        isHere ? m_session->python(needs.packages) : std::nullopt;
    m_packagesToGet = python && python->isOwn() ? installablePackages(needs, *python)
                                                : std::vector<std::string>();
    const std::vector<wire::Device> devices =
        m_session->devices().value_or(wire::Devices()).devices;
    m_isReplay = true;
    if (plan.wants.problems)
        page.line(plan.obstacle, Page::Style::Body, Tone::Warning);
    else if (plan.wants.downloads() || !plan.wants.agreement.empty())
        page.line(tr("It runs code that other people wrote. You will see where that comes from, "
                     "and be asked first."));
    for (const QString &lack :
         lacksFor(plan, python, isHere ? devices : std::vector<wire::Device>()))
        page.line(lack, Page::Style::Body, Tone::Warning);
    if (plan.wants.problems)
        return Offer::GetProblems;
    if (!m_packagesToGet.empty())
        return Offer::GetPackages;
    if (!python || !python->path.empty())
        return Offer::Rerun;
    if (place().target.python.isEmpty())
        return Offer::GetPython;
    page.line(inWords(wire::notice("python-did-not-start", place().target.python.toStdString())),
              Page::Style::Body, Tone::Warning);
    return Offer::SetUp;
}

void RerunPanel::describeSummary(Page &page, const Run &checked, const RerunSummary &summary,
                                 const VersionStanding &versions) const
{
    const Assessment assessment = assess(checked, summary, workspace().margin());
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
