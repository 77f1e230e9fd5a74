#include "views/rerun_panel.h"

#include "models/analysis/statistics.h"
#include "models/present/format.h"
#include "models/rerun/report.h"
#include "models/rerun/runner_text.h"
#include "models/text.h"
#include "views/controls.h"

#include <QComboBox>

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
      m_session(&workspace.reruns()), m_device(new QComboBox(this)),
      m_schedule(new QComboBox(this)), m_button(new QPushButton(this)),
      m_progress(new QProgressBar(this)), m_page(new PageView(this))
{
    m_device->setObjectName("device");
    m_device->setAccessibleName(tr("Device"));
    m_device->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_device->addItem(tr("Looking for GPUs…"), "cuda:0");
    m_schedule->setObjectName("schedule");
    m_schedule->setAccessibleName(tr("Schedule"));
    m_schedule->addItems({tr("Like the run"), tr("Unfused"), tr("Fused")});
    m_schedule->setToolTip(
        tr("Unfused repeats PyTorch eager operator by operator, and tests the report.\n"
           "Fused is our fastest version, and shows how much is left."));
    m_button->setObjectName("rerunButton");
    m_button->setProperty("primary", true);
    m_progress->setTextVisible(false);
    m_page->setObjectName("rerunPage");
    m_page->setAccessibleName(tr("Plan and result of the rerun"));

    QBoxLayout *controls = controlRow();
    controls->addWidget(m_device, 1);
    controls->addWidget(m_schedule);
    controls->addWidget(m_button);
    QBoxLayout *layout = tightLayout(QBoxLayout::TopToBottom, this);
    layout->addLayout(controls);
    layout->addWidget(m_progress);
    layout->addWidget(m_page, 1);

    connect(m_session, &RerunSession::devicesChanged, this, &RerunPanel::listDevices);
    connect(m_session, &RerunSession::changed, this, &RerunPanel::refresh);
    connect(m_device, &QComboBox::activated, this, &RerunPanel::refresh);
    connect(m_schedule, &QComboBox::activated, this, &RerunPanel::refresh);
    connect(m_button, &QPushButton::clicked, this, &RerunPanel::accept);
    if (m_session->devices())
        listDevices();
}

void RerunPanel::rerun()
{
    refresh();
    // Never the CPU in place of a GPU unasked: that takes a press of the panel's own button.
    if (const std::optional<Row> row = workspace().selected();
        row && m_offer != Offer::Nothing && !lacksGpu())
        m_session->start(workspace().catalog(), *row, options());
    else
        m_button->setFocus();
}

void RerunPanel::accept()
{
    if (m_offer == Offer::Cancel) {
        m_session->cancel();
    } else if (const std::optional<Row> row = workspace().selected()) {
        RerunOptions chosen = options();
        chosen.fit = m_offer == Offer::Shrink;
        m_session->start(workspace().catalog(), *row, chosen);
    }
}

bool RerunPanel::lacksGpu() const
{
    const std::optional<wire::Devices> &found = m_session->devices();
    return found && std::ranges::all_of(found->devices, &wire::Device::isCpu);
}

void RerunPanel::explainMissingGpu(Page &page) const
{
    if (const std::optional<wire::Devices> &found = m_session->devices(); found && lacksGpu())
        page.line(runnerText(found->cudaProblem), Page::Style::Body, Tone::Warning);
}

RerunOptions RerunPanel::options() const
{
    RerunOptions options;
    options.device = m_device->currentData().toString().toStdString();
    if (m_schedule->currentIndex() > 0)
        options.schedule = m_schedule->currentIndex() == 1 ? Schedule::Unfused : Schedule::Fused;
    return options;
}

void RerunPanel::listDevices()
{
    m_device->clear();
    const wire::Devices found = m_session->devices().value_or(wire::Devices());
    for (const wire::Device &device : found.devices) {
        const QString number =
            found.devices.size() > 2 && !device.isCpu() ? toQString(device.id) + ' ' : QString();
        m_device->addItem(number + describeDevice(device), toQString(device.id));
    }
    if (found.devices.empty())
        m_device->addItem(tr("No device"), "cpu");
    refresh();
}

void RerunPanel::refresh()
{
    const RerunJob *job = m_session->job();
    Page page;
    m_offer = Offer::Nothing;
    if (job) {
        m_offer = describeJob(page, *job);
    } else if (const std::optional<Run> run = workspace().selectedRun()) {
        const RerunOutcome *outcome = m_session->outcomeFor(run->digest());
        m_offer = outcome ? describeResult(page, *run, *outcome) : describeIdle(page, *run);
    }
    const bool onCpu = options().device == "cpu";
    if (m_offer == Offer::Rerun && onCpu)
        m_offer = Offer::RunOnCpu;

    m_page->setPage(page);
    m_button->setText(std::array{tr("Rerun"), tr("Rerun"), tr("Run on CPU"), tr("Shrink to fit"),
                                 tr("Cancel")}[static_cast<std::size_t>(m_offer)]);
    m_button->setEnabled(m_offer != Offer::Nothing);
    m_device->setEnabled(!job);
    m_schedule->setEnabled(!job);
    m_schedule->setVisible(!onCpu);
    m_progress->setVisible(job != nullptr);
    if (job) {
        const RerunOutcome &outcome = job->outcome();
        m_progress->setRange(
            0, outcome.plan && !outcome.samplesNs.empty() ? outcome.plan->request.trials : 0);
        m_progress->setValue(static_cast<int>(outcome.samplesNs.size()));
    }
}

RerunPanel::Offer RerunPanel::describeJob(Page &page, const RerunJob &job) const
{
    page.line(job.activity(), Page::Style::Strong);
    if (const std::optional<Run> run = workspace().selectedRun();
        !run || run->digest() != job.run().digest())
        page.line(tr("This is the rerun of another run: %1.").arg(job.run().operationName()));
    if (const std::optional<RerunPlan> &plan = job.outcome().plan)
        page.entries(describePlan(*plan).entries);
    return Offer::Cancel;
}

RerunPanel::Offer RerunPanel::describeIdle(Page &page, const Run &run) const
{
    try {
        const RerunPlan plan =
            planRerun(run, options(), m_session->devices().value_or(wire::Devices()).devices);
        explainMissingGpu(page);
        if (plan.onCpu())
            page.line(tr("The CPU reference can run at a size that takes seconds. That shows the "
                         "workload at work, and is not comparable with the report."));
        if (!plan.fits())
            page.line(
                tr("This workload does not fit in the free memory. A smaller one gets no verdict."),
                Page::Style::Body, Tone::Warning);
        page.entries(describePlan(plan).entries);
        return plan.fits() ? Offer::Rerun : Offer::Shrink;
    } catch (const PlanError &error) {
        page.line(tr("This run cannot be rerun."), Page::Style::Strong).line(error.text);
        return Offer::Nothing;
    }
}

RerunPanel::Offer RerunPanel::describeResult(Page &page, const Run &run,
                                             const RerunOutcome &outcome) const
{
    const Assessment assessment = assess(run, outcome, workspace().margin());
    if (outcome.passed()) {
        const QString unknown = QString::fromUtf16(unknownMark);
        const std::optional<double> reported = run.nanoseconds();
        QString label = outcome.onCpu() ? tr("CPU run") : tr("Rerun");
        if (outcome.plan && outcome.plan->isAtAnotherSize())
            label = tr("%1, other size").arg(label);
        page.figures(
            {{tr("Reported"), reported ? formatNanoseconds(*reported) : unknown},
             {label, formatNanoseconds(summarise(outcome.samplesNs).mean.value_or(0))},
             {tr("Ratio"), assessment.ratio ? formatRatio(assessment.ratio->value) : unknown}});
        if (assessment.verdict)
            page.line(describe(*assessment.verdict), Page::Style::Strong,
                      toneOf(*assessment.verdict));
    } else {
        page.line(tr("The rerun failed."), Page::Style::Strong, Tone::Bad);
    }
    page.line(assessment.reason);
    explainMissingGpu(page);
    page.entries(describeOutcome(outcome, assessment).entries);
    const bool sameDevice = outcome.device && outcome.device->id == options().device;
    return outcome.status == wire::Status::ResourceExceeded && sameDevice ? Offer::Shrink
                                                                          : Offer::Rerun;
}

} // namespace ks
