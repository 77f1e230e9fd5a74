#include "views/rerun/rerun_page.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/rerun/plan_text.h"
#include "models/present/rerun/wordings.h"
#include "models/present/run_names.h"
#include "models/rerun/result/stored_rerun.h"
#include "views/charts/plot_panel.h"
#include "views/rerun/launcher.h"
#include "views/rerun/options_card.h"
#include "views/style/controls.h"
#include "views/style/labels.h"
#include "views/style/shortening.h"
#include "views/widgets/chart_pane.h"
#include "views/widgets/figure_views.h"
#include "views/widgets/fold.h"
#include "views/widgets/rich_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace ks {
namespace {

/// Returns the note on an outcome that has been saved as a rerun of the run.
QString noteOnSaved(const Run &run, const RerunOutcome &outcome)
{
    const Rows rows = rerunsOf(run.catalog(), run.digest());
    const bool isSaved = !rows.empty() && run.catalog().runs.observedMs[rows.front()] / 1000 ==
                                              outcome.startedAt.toSecsSinceEpoch();
    return isSaved ? noteOn({run.catalog(), rows.front()}) : QString();
}

} // namespace

RerunPage::RerunPage(Workspace &workspace, QWidget *parent)
    : PagePane(workspace, "rerun",
               {&Workspace::selectionChanged, &Workspace::marginChanged, &Workspace::pageChanged},
               parent),
      m_options(new OptionsCard(workspace, this)),
      m_launcher(new Launcher(
          workspace, *m_options,
          [this](QueueState request) { return withSubject(std::move(request)); }, this)),
      m_earlier(choiceBox("earlierReruns", tr("Which of its reruns is shown"), {}, this)),
      m_figures(new FigureCards("rerunFigures", this)), m_reason(plainLabel(this, Tone::Quiet)),
      m_warnings(plainLabel(this, Tone::Warning)), m_log(new RichTextView(this)),
      m_distribution(addChart("rerunChart", tr("Distribution"))),
      m_view(plainChoiceBox("sampleView", tr("Kind of chart"), sampleViewNames().first(3), this)),
      m_pair(new QWidget(this)), m_conditionsCard(new CardFrame(this)),
      m_conditions(new SheetView("conditions", SheetView::Content::Text, m_conditionsCard)),
      m_inOrder(addChart("inOrder", tr("Samples in order"))),
      m_others(new ChartPane(workspace, "otherReruns",
                             {RunChart::Scaling, RunChart::History, RunChart::Reruns}, this)),
      m_kernels(new RichTextView(this)), m_plan(new RichTextView(this)),
      m_kernelsFold(new Fold("showKernels", m_kernels, this)),
      m_planFold(new Fold("showPlan", m_plan, this))
{
    addControls();
    addContent();
    RerunSession *session = &workspace.reruns();
    connect(session, &RerunSession::devicesChanged, this, &RerunPage::invalidate);
    connect(session, &RerunSession::changed, this, &RerunPage::invalidate);
    connect(m_options, &OptionsCard::changed, this, &RerunPage::invalidate);
    // The result belongs to the run that is checked, so the page must be about that one.
    connect(m_launcher, &Launcher::starting, this, [&workspace](const QueueState &request) {
        if (const std::optional<Run> &report = request.items.front().task.report())
            workspace.select(report->row());
    });
    connect(m_view, &QComboBox::activated, this, &RerunPage::invalidate);
    connect(&workspace, &Workspace::catalogChanged, m_earlier, &QComboBox::clear);
    connect(m_earlier, &QComboBox::activated, this,
            [this, &workspace] { workspace.select(m_earlier->currentData().toUInt()); });
    connect(&workspace, &Workspace::selectionChanged, this, [this] { job().dropResult(); });
    connect(&job(), &LatestJob::late, this, [this, &workspace] {
        // The figures of a running rerun are only a moment old, but any others may be another
        // run's.
        if (!workspace.reruns().job())
            showReport({.title = tr("Rerun"), .distribution = Plot::saying(tr("Drawing…"))}, {});
    });
}

void RerunPage::addControls()
{
    addControl(m_earlier);
    m_showOptions = addButton(this, "showOptions", tr("Options"), [] {});
    m_showOptions->setCheckable(true);
    m_options->hide();
    connect(m_showOptions, &QToolButton::toggled, this, [this](bool shown) {
        m_options->setVisible(shown);
        invalidate();
    });
    addControl(m_showOptions);
    addControl(buttonFor(action("copyAttestation"), this));
    addControl(buttonFor(action("export"), this));
    QToolButton *more = addButton(this, "rerunMore", tr("More"), [] {});
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()->addActions({action("editNote"), action("deleteRerun")});
    addControl(more);
}

void RerunPage::addContent()
{
    m_reason->setObjectName("rerunReason");
    m_warnings->setObjectName("rerunWarnings");
    for (const auto &[view, name, title] :
         {std::tuple(m_log, "compilerLog", tr("What the compiler said")),
          {m_kernels, "kernelsLaunched", tr("Kernels launched")},
          {m_plan, "plan", tr("Plan and check")}}) {
        setNames(view, name, title);
        view->growWithText();
    }
    m_planFold->setTitle(m_plan->accessibleName());
    m_distribution->addControl(m_view);
    const int line = fontMetrics().height();
    m_inOrder->setMinimumHeight(12 * line);
    m_others->setFixedHeight(17 * line);
    auto *inCard = new QVBoxLayout(m_conditionsCard);
    inCard->setContentsMargins(CardFrame::padding, 8, CardFrame::padding, 8);
    inCard->addWidget(m_conditions);
    QBoxLayout *pair = tightLayout(QBoxLayout::LeftToRight, m_pair);
    pair->setSpacing(CardFrame::gap);
    pair->addWidget(m_conditionsCard, 6);
    pair->addWidget(m_inOrder, 5);

    m_content = addScrollingBody();
    m_content->setSpacing(10);
    for (QWidget *part : std::initializer_list<QWidget *>{m_options, m_launcher, m_figures,
                                                          m_reason, m_warnings, m_log})
        m_content->addWidget(part);
    m_content->addWidget(m_distribution, 30);
    m_content->addWidget(m_pair, 20);
    for (QWidget *part : std::initializer_list<QWidget *>{m_others, m_kernelsFold, m_planFold})
        m_content->addWidget(part);
    m_content->addStretch(1);
}

void RerunPage::rerun()
{
    m_launcher->rerun();
    invalidate();
}

Expected<QueueState> RerunPage::withSubject(QueueState request) const
{
    const std::optional<Run> run = workspace().selectedRun();
    if (!run)
        return Fact();
    request.items = {{runToRepeat(*run)}};
    return request;
}

void RerunPage::listReruns(const Run &run)
{
    constexpr std::size_t mostListed = 100;
    const Rows rows = rerunsOf(run.catalog(), subjectOf(run));
    m_earlier->clear();
    for (const Row row : std::span(rows).first(std::min(rows.size(), mostListed))) {
        const Run local(run.catalog(), row);
        const std::optional<double> ns = local.nanoseconds();
        m_earlier->addItem(
            joinPresent({formatMoment(local.observedMs()),
                         ns ? formatNanoseconds(*ns) : tr("failed"),
                         Method::of(local).value_or(Method()).onCpu ? tr("CPU run") : QString(),
                         elided(entryName(local), fontMetrics(), Qt::ElideLeft,
                                8 * fontMetrics().height())}),
            row);
    }
    m_earlier->setCurrentIndex(std::max(m_earlier->findData(run.row()), 0));
    m_earlier->setVisible(rows.size() > 1);
}

void RerunPage::refresh()
{
    const std::optional<Run> run = workspace().selectedRun();
    if (!run)
        return;
    const CatalogPtr &catalog = workspace().catalog();
    const RerunSession &session = workspace().reruns();
    const double margin = workspace().margin();
    setCrumbs({run->isLocal() ? listCrumb() : Crumb{run->operationName(), Page::Group}});
    listReruns(*run);

    std::optional<RerunReport::Recent> recent;
    std::vector<Section> sections;
    std::size_t samples = catalog->runs.samples[run->row()];
    const RerunOutcome *outcome = session.outcomeFor(*run);
    const bool isRunning = session.job() && outcome == &session.job()->outcome();
    if (outcome) {
        recent = {RerunSummary::of(*outcome), isRunning};
        samples += 2 * recent->summary.cases.front().samplesNs.size();
    } else if (m_earlier->count() > 0) {
        samples += catalog->runs.samples[m_earlier->currentData().toUInt()];
    }
    if (recent && !isRunning) {
        recent->versions = standingOfVersion(*catalog, *run, *outcome, margin);
        sections = describeExtras(*outcome);
        sections.push_back(describeOutcome(*run, *outcome));
    }
    m_warnings->setText(outcome ? eachInWords(outcome->warnings).join('\n') : QString());
    if (session.wasCancelled(*run))
        m_warnings->setText(
            outcome || m_earlier->count() > 0
                ? tr("The rerun was cancelled. These figures are of the one before it.")
                : tr("The rerun was cancelled."));
    m_warnings->setVisible(!m_warnings->text().isEmpty());
    m_launcher->refresh(!isRunning && (outcome || m_earlier->count() > 0));
    job().run(
        samples,
        [catalog, row = run->row(), recent, margin,
         view = static_cast<SampleView>(m_view->currentIndex())] {
            return RerunReport::of({*catalog, row}, recent, view, margin);
        },
        [this, sections,
         note = outcome ? noteOnSaved(*run, *outcome) : QString()](RerunReport report) {
            report.subtitle = joinPresent({report.subtitle, note});
            showReport(std::move(report), sections);
        });
}

void RerunPage::showReport(RerunReport report, const std::vector<Section> &ofOutcome)
{
    setTitle(report.title, report.subtitle);
    m_figures->setFigures(report.figures);
    m_reason->setText(report.reason.left(4000));
    m_reason->setVisible(!report.reason.isEmpty());
    m_reason->setFont(fontOf(report.hasFailed ? TextStyle::Heading : TextStyle::Small));
    setTone(m_reason, report.hasFailed ? Tone::Bad : Tone::Quiet);
    m_view->setVisible(report.hasSamples);
    m_distribution->setVisible(!report.hasFailed);
    const int rows = std::max(static_cast<int>(report.distribution.y.rows.size()), 2),
              line = fontMetrics().height();
    m_distribution->setMinimumHeight(std::max(12, std::min(5 + 3 * rows, 13 + rows)) * line);
    m_distribution->setMaximumHeight((8 + 7 * rows) * line);
    m_distribution->setPlot(std::move(report.distribution));
    m_inOrder->setVisible(report.hasSamples);
    m_inOrder->setPlot(std::move(report.inOrder));
    m_conditions->setSheet(report.conditions);
    m_conditionsCard->setVisible(!report.conditions.rows.empty());
    m_pair->setVisible(report.hasSamples || !report.conditions.rows.empty());
    // A range of sizes is run for its curve, so that comes first.
    m_content->removeWidget(m_others);
    m_content->insertWidget(m_content->indexOf(report.isStepOfRange
                                                   ? static_cast<QWidget *>(m_distribution)
                                                   : m_kernelsFold),
                            m_others);
    const std::optional<Run> run = workspace().selectedRun();
    m_others->setVisible(run && !report.hasFailed &&
                         (report.isStepOfRange || m_earlier->count() > 1));

    RichText log, kernels, plan;
    std::size_t launched = 0;
    for (const Section &section : report.details)
        plan.section(section);
    // An outcome's sections are the compiler's log, the kernels and, last, the plan with the
    // check.
    for (const Section &section : ofOutcome) {
        const bool isKernels = !section.isCode && &section != &ofOutcome.back();
        (section.isCode ? log : isKernels ? kernels : plan).section(section);
        launched += isKernels ? section.entries.size() : 0;
    }
    if (!report.hasResult)
        plan.entries(m_launcher->plan().entries);
    else if (m_showOptions->isChecked())
        plan.section({tr("The next rerun"), m_launcher->plan().entries});
    m_log->setRichText(log);
    m_log->setVisible(!log.html().isEmpty());
    m_kernels->setRichText(kernels);
    m_kernelsFold->setTitle(tr("Kernels launched (%1)").arg(launched));
    m_kernelsFold->setVisible(launched > 0);
    m_plan->setRichText(plan);
    m_planFold->setVisible(!plan.html().isEmpty());
    // The plan is what there is to read before a rerun, and a detail afterwards.
    if (const bool isUnderWay = report.hasResult || workspace().reruns().job();
        std::exchange(m_hadResult, isUnderWay) != isUnderWay)
        m_planFold->setOpen(!isUnderWay);
}

void RerunPage::exportShown()
{
    if (m_earlier->count() == 0)
        workspace().say(tr("This run has no saved rerun to export."));
    else
        exportRuns({m_earlier->currentData().toUInt()}, tr("Export the Rerun"), {});
}

} // namespace ks
