#include "views/rerun/kernel_page.h"

#include "models/present/plots/plots.h"
#include "models/present/rerun/result_text.h"
#include "models/present/rerun/wordings.h"
#include "models/session/kernel_tasks.h"
#include "views/charts/plot_panel.h"
#include "views/rerun/launcher.h"
#include "views/rerun/options_card.h"
#include "views/rerun/version_list.h"
#include "views/style/controls.h"
#include "views/style/labels.h"
#include "views/widgets/chart_pane.h"
#include "views/widgets/figure_views.h"
#include "views/widgets/fold.h"
#include "views/widgets/insight_view.h"
#include "views/widgets/rich_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace ks {

KernelPage::KernelPage(Workspace &workspace, QWidget *parent)
    : PagePane(workspace, "kernel",
               {&Workspace::kernelsChanged, &Workspace::marginChanged, &Workspace::pageChanged},
               parent),
      m_options(new OptionsCard(workspace, this)),
      m_launcher(new Launcher(
          workspace, *m_options,
          [this](QueueState request) {
              return withKernel(std::move(request), m_kernel.value_or(OwnKernel()));
          },
          this)),
      m_watch(new QCheckBox(tr("Watch"), this)), m_versions(new VersionList(this)),
      m_trend(new PlotPanel("versionsChart", tr("Time"), this)),
      m_against(choiceBox("against", tr("The version that it is set against"), {}, this)),
      m_figures(new FigureCards("kernelFigures", this)), m_reason(plainLabel(this)),
      m_warnings(plainLabel(this, Tone::Warning)), m_profileState(plainLabel(this)),
      m_facts(new CardFrame(this)),
      m_context(new SheetView("kernelContext", SheetView::Content::Text, m_facts)),
      m_scaling(new ChartPane(workspace, "kernelScaling", {RunChart::Scaling}, this)),
      m_insight(new InsightView("kernel", this)), m_details(new RichTextView(this)),
      m_launched(new RichTextView(this)), m_launchedFold(new Fold("showKernels", m_launched, this)),
      m_detailsFold(new Fold("showKernelDetails", m_details, this))
{
    addControls();
    auto *row = new QHBoxLayout;
    row->setSpacing(CardFrame::gap);
    body()->addLayout(row, 1);
    addVersions(row);
    addResult(row);

    RerunSession *session = &workspace.reruns();
    connect(session, &RerunSession::devicesChanged, this, &KernelPage::invalidate);
    // Redrawing the page for each few samples would take the host's time from the run.
    connect(session, &RerunSession::changed, this, [this] {
        if (!m_launcher->showProgress())
            invalidate();
    });
    connect(&session->single(), &RerunController::refused, this, &KernelPage::invalidate);
    connect(&session->single(), &RerunController::started, this, [this] {
        m_chosenRun.reset();
        m_chosenAgainst = 0;
    });
    // The profiler takes the whole GPU, and would spoil a rerun's samples.
    connect(session, &RerunSession::changed, this, [this, session] {
        if (m_profiler.isRunning() && (session->job() || session->isTaken(session->place()))) {
            m_profiler.cancel();
            showProfiling({tr("The profile was cancelled, as a rerun began."), Tone::Quiet});
        }
    });
    connect(&m_profiler, &VersionProfiler::finished, this, [this](const Fact &failure) {
        showProfiling({inWords(failure), Tone::Warning});
        invalidate();
    });
    connect(m_options, &OptionsCard::changed, this, &KernelPage::invalidate);
    connect(m_launcher, &Launcher::starting, this, &KernelPage::watch);
    connect(m_watch, &QCheckBox::toggled, this, &KernelPage::followWatch);
    connect(&workspace, &Workspace::kernelsChanged, this, &KernelPage::followKernel);
    connect(&workspace, &Workspace::catalogChanged, this, [this] {
        m_shownRun = m_nearest = std::nullopt;
        job().dropResult();
    });
    followKernel();
}

KernelPage::~KernelPage()
{
    workspace().reruns().single().watch({});
}

void KernelPage::addControls()
{
    addControl(m_against);
    connect(m_against, &QComboBox::activated, this, [this] {
        m_chosenAgainst = m_against->currentData().toInt();
        invalidate();
    });
    QToolButton *options = addButton(this, "kernelOptions", tr("Options"), [] {});
    options->setCheckable(true);
    m_options->hide();
    connect(options, &QToolButton::toggled, m_options, &QWidget::setVisible);
    addControl(options);
    m_profile = addButton(this, "profileVersion", {}, [this] { profile(); });
    m_profile->setToolTip(tr("Run this version once under Nsight Compute, and keep its counters"));
    showProfiling({});
    addControl(m_profile);
    m_edit = addButton(this, "openInEditor", tr("Open in editor"),
                       [this] { edit(m_kernel.value_or(OwnKernel()).path); });
    addControl(m_edit);

    QToolButton *more = addButton(this, "kernelMore", tr("More"), [] {});
    more->setPopupMode(QToolButton::InstantPopup);
    auto *menu = new QMenu(more);
    more->setMenu(menu);
    const auto add = [&](const QString &name, const QString &text, const QString &key,
                         const std::function<void()> &effect) {
        QAction *added = addLocalAction(this, name, text, key, effect);
        menu->addAction(added);
        return added;
    };
    m_editProblem = add("editProblem", tr("Open the Problem in Editor"), "Ctrl+Alt+P",
                        [this] { edit(m_kernel.value_or(OwnKernel()).problem); });
    m_startAgain = add("startAgain", tr("Start Again From the Problem"), "Ctrl+Alt+N", [this] {
        workspace().say(startAgain(m_kernel.value_or(OwnKernel()), workspace().catalog()));
        invalidate();
    });
    m_restore =
        add("restoreVersion", tr("Restore This Version"), "Ctrl+Alt+R", [this] { restore(); });
    m_compiled = add("measureCompiled", tr("Measure torch.compile"), "Ctrl+Alt+C",
                     [this] { measureCompiled(); });
    m_showReport = add("showAgainstReport", tr("Set It Against the Report"), "Ctrl+Alt+E",
                       [this] { workspace().show(Page::Rerun); });
    m_showNearest = add("showNearest", tr("Show the Nearest Published Run"), "Ctrl+Alt+G", [this] {
        workspace().select(m_nearest);
        workspace().show(Page::Group);
    });
    menu->addActions({action("editNote"), action("export")});
    add("removeKernel", tr("Remove the Kernel…"), "Ctrl+Alt+Backspace", [this] { askToRemove(); });
    addControl(more);
}

void KernelPage::addVersions(QBoxLayout *row)
{
    const int line = fontMetrics().height();
    auto *side = new QWidget(this);
    side->setFixedWidth(15 * line);
    QBoxLayout *column = tightLayout(QBoxLayout::TopToBottom, side);
    column->setSpacing(CardFrame::gap);
    auto *card = new CardFrame(side);
    QBoxLayout *inCard = tightLayout(QBoxLayout::TopToBottom, card);
    inCard->setContentsMargins(1, 1, 1, 6);
    auto *title = new LineLabel(card, Tone::Normal, TextStyle::Strong);
    title->setText(tr("Versions"));
    m_watch->setObjectName("watch");
    m_watch->setToolTip(tr("Rerun your kernel whenever one of its files is saved"));
    QBoxLayout *head = controlRow();
    head->addWidget(title, 1);
    head->addWidget(m_watch);
    inCard->addLayout(head);
    inCard->addWidget(m_versions, 1);
    column->addWidget(card, 1);
    m_trend->setFixedHeight(13 * line);
    column->addWidget(m_trend);
    row->addWidget(side);
    setFocusProxy(m_versions);

    const auto choose = [this](std::optional<Row> run) {
        const Catalog &catalog = *workspace().catalog();
        m_chosenRun =
            run < catalog.size() && run ? std::optional(catalog.runs.digest[*run]) : std::nullopt;
        m_chosenAgainst = 0;
        invalidate();
    };
    connect(m_versions, &VersionList::chosen, this,
            [choose](const VersionEntry &version) { choose(version.run); });
    connect(m_trend, &PlotPanel::activated, this, choose);
    connect(m_trend, &PlotPanel::said, &workspace(), &Workspace::say);
}

void KernelPage::addResult(QBoxLayout *row)
{
    const int line = fontMetrics().height();
    m_reason->setObjectName("kernelReason");
    m_profileState->setObjectName("profileState");
    setNames(m_details, "kernelDetails", tr("Plan and check"));
    m_details->growWithText();
    setNames(m_launched, "kernelsLaunched", tr("Kernels launched"));
    m_launched->growWithText();
    m_scaling->setFixedHeight(16 * line);
    auto *facts = new QVBoxLayout(m_facts);
    facts->setContentsMargins(CardFrame::padding, 6, CardFrame::padding, 6);
    facts->addWidget(m_context);

    m_insight->addBelowChanges(m_facts);

    auto *area = new QScrollArea(this);
    area->setAccessibleName(tr("The version's result"));
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(new QWidget(area));
    fillWithBase(area->widget());
    QBoxLayout *content = tightLayout(QBoxLayout::TopToBottom, area->widget());
    content->setSpacing(10);
    for (QWidget *part : std::initializer_list<QWidget *>{
             m_options, m_launcher, m_figures, m_reason, m_warnings, m_profileState, m_scaling,
             m_insight, m_launchedFold, m_detailsFold})
        content->addWidget(part, part == m_insight ? 100 : 0);
    content->addStretch(1);
    row->addWidget(area, 1);
}

void KernelPage::followKernel()
{
    const std::optional<OwnKernel> &kernel = workspace().kernel();
    const bool isOther =
        !kernel || !m_kernel || !kernel->isSameAs(*m_kernel) || kernel->path != m_kernel->path;
    m_kernel = kernel;
    if (!isOther)
        return;
    m_watch->setChecked(false);
    m_compiledNow = m_compiledBefore = nullptr;
    m_profiler.cancel();
    showProfiling({});
    m_options->setSizes(kernel ? kernel->sizes : QString());
    m_chosenAgainst = 0;
    const std::optional<Run> run = workspace().selectedRun();
    m_chosenRun =
        run && workspace().page() != Page::Kernel ? std::optional(run->digest()) : std::nullopt;
    job().dropResult();
}

void KernelPage::watch()
{
    m_watch->setChecked(true);
}

void KernelPage::followWatch()
{
    const OwnKernel kernel = m_kernel.value_or(OwnKernel());
    QStringList paths = {kernel.path, kernel.problem};
    paths.removeIf(
        [this](const QString &path) { return !m_watch->isChecked() || !path.startsWith('/'); });
    workspace().reruns().single().watch(paths, [this] { return m_launcher->request(); });
}

void KernelPage::rerun()
{
    m_launcher->rerun();
    invalidate();
}

void KernelPage::refresh()
{
    if (!m_kernel)
        return;
    const OwnKernel kernel = *m_kernel;
    const CatalogPtr &catalog = workspace().catalog();
    const RerunSession &session = workspace().reruns();
    const RerunOutcome *last = session.job() ? nullptr : session.outcomeFor(kernel);
    std::optional<KernelReport::Attempt> attempt = attemptAt(kernel, *catalog, last);
    if (attempt)
        rememberCompiled(*attempt);
    m_launcher->refresh(!session.job() && (!attempt || !attempt->reason.isEmpty()));
    m_watch->setEnabled(!kernel.path.isEmpty());
    m_edit->setEnabled(!kernel.path.isEmpty());
    m_editProblem->setEnabled(kernel.problem.startsWith('/'));
    m_startAgain->setEnabled(!kernel.path.isEmpty());
    m_edit->setToolTip(plainToolTip(kernel.path));
    m_compiled->setEnabled(kernel.problem.endsWith(".py", Qt::CaseInsensitive) && !session.job());
    m_warnings->setText(last ? eachInWords(last->warnings).join('\n') : QString());
    m_warnings->setVisible(!m_warnings->text().isEmpty());
    const KernelReport::Choice choice{m_chosenRun ? rowWithDigest(*catalog, *m_chosenRun)
                                                  : std::nullopt,
                                      m_chosenAgainst, workspace().margin()};
    std::vector<Section> breakdown = last ? describeExtras(*last) : std::vector<Section>();
    std::erase_if(breakdown, [](const Section &section) { return section.isCode; });
    // A version's stored files cost as much as a hundred runs of a table.
    job().run(
        100 * rerunsOf(*catalog, kernel.subject).size(),
        [catalog, kernel, attempt, choice] {
            return KernelReport::of(*catalog, kernel, attempt, choice);
        },
        [this, breakdown, isLatest = !attempt](KernelReport report) {
            // The library keeps no breakdown, so only the run that has just ended has one.
            showBreakdown(isLatest && report.shown == 0 && !breakdown.empty() ? breakdown.front()
                                                                              : Section());
            showReport(std::move(report));
        });
}

void KernelPage::showBreakdown(const Section &kernels)
{
    m_launched->setRichText(RichText().section(kernels));
    m_launchedFold->setTitle(tr("Kernels launched (%1)").arg(kernels.entries.size()));
    m_launchedFold->setVisible(!kernels.entries.empty());
}

void KernelPage::showReport(KernelReport report)
{
    setTitle(m_kernel.value_or(OwnKernel()).name, report.subtitle);
    m_shownRun = report.versions.empty() ? std::nullopt : report.versions[report.shown].run;
    m_nearest = report.nearest;
    if (workspace().page() == Page::Kernel)
        workspace().select(m_shownRun);
    m_restore->setEnabled(m_shownRun.has_value());
    m_showNearest->setEnabled(m_nearest.has_value());
    const std::optional<Run> run =
        m_shownRun ? std::optional(Run(*workspace().catalog(), *m_shownRun)) : std::nullopt;
    m_showReport->setEnabled(run && !isOfOwnProblem(run->catalog(), run->workload()));
    m_scaling->setVisible(run && !Method::of(*run).value_or(Method()).rangeStep.isEmpty());

    m_against->clear();
    for (const VersionEntry &version : report.versions) {
        if (version.run && version.run != m_shownRun)
            m_against->addItem(tr("Against %1").arg(version.name), version.number);
    }
    m_against->setCurrentIndex(m_against->findData(report.against));
    m_against->setVisible(report.against > 0);
    m_versions->setVersions(std::move(report.versions), report.shown);
    m_trend->setVisible(!report.trend.isEmpty());
    m_trend->setPlot(std::move(report.trend));
    m_figures->setFigures(report.figures);
    m_figures->setVisible(!report.figures.empty());
    m_reason->setText(report.reason.text.left(4000));
    m_reason->setVisible(!report.reason.text.isEmpty());
    setTone(m_reason, report.reason.tone);
    m_context->setSheet(report.context);
    m_facts->setVisible(!report.context.rows.empty());
    m_insight->setSubject(report.insight);
    m_profile->setEnabled(m_profiler.isRunning() ||
                          (run && run->passed() && !workspace().reruns().job()));

    Section log{.title = tr("What the compiler said"), .isCode = true};
    for (const QString &line : std::as_const(report.log))
        log.entries.push_back({{}, line});
    RichText details;
    details.entries(run ? report.details.entries : m_launcher->plan().entries);
    m_details->setRichText(run ? details : details.section(log));
    m_detailsFold->setTitle(log.entries.empty() ? m_details->accessibleName() : log.title);
}

void KernelPage::rememberCompiled(KernelReport::Attempt &attempt)
{
    if (!attempt.compiled)
        return;
    if (m_compiledNow && m_compiledNow->sources != attempt.compiled->sources)
        m_compiledBefore = m_compiledNow;
    m_compiledNow = attempt.compiled;
    attempt.compiledBefore = m_compiledBefore;
}

void KernelPage::profile()
{
    if (m_profiler.isRunning() || !m_shownRun) {
        m_profiler.cancel();
        return showProfiling({});
    }
    const Expected<QueueState> request = m_launcher->request();
    if (!request)
        return showProfiling({inWords(request.error()), Tone::Warning});
    RerunOptions options = request->options;
    options.target = request->places.front().target;
    options.device = request->places.front().device;
    if (const std::optional<Fact> obstacle =
            m_profiler.start({*workspace().catalog(), *m_shownRun}, options))
        showProfiling({inWords(*obstacle), Tone::Warning});
    else
        showProfiling({tr("Profiling on %1…").arg(request->places.front().label()), Tone::Quiet});
}

void KernelPage::showProfiling(const Cell &state)
{
    m_profile->setText(m_profiler.isRunning() ? tr("Cancel profile") : tr("Profile", "verb"));
    m_profileState->setText(state.text.left(4000));
    m_profileState->setVisible(!state.text.isEmpty());
    setTone(m_profileState, state.tone);
}

void KernelPage::edit(const QString &path)
{
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
        workspace().say(tr("The desktop has no editor for %1.").arg(path));
}

void KernelPage::restore()
{
    if (!m_shownRun || !m_kernel)
        return;
    const auto write = [this, catalog = workspace().catalog(),
                        row = *m_shownRun](const QString &path) {
        workspace().say(describeRestoring(restoreVersion({*catalog, row}, path)));
        invalidate();
    };
    if (m_kernel->path.isEmpty())
        askWhereToSave(this, tr("Restore This Version"), m_kernel->name,
                       {m_kernel->name.endsWith(".cu") ? "CUDA (*.cu)" : "Python (*.py)"}, write);
    else
        write(m_kernel->path);
}

void KernelPage::measureCompiled()
{
    Expected<QueueState> request = m_launcher->request();
    const OwnProblem *problem = request ? request->items.front().task.ownProblem() : nullptr;
    if (!problem)
        return invalidate();
    request->options.candidate = problem->compiledReference();
    workspace().reruns().single().start(*request);
}

void KernelPage::askToRemove()
{
    const OwnKernel kernel = m_kernel.value_or(OwnKernel());
    auto *box = new QMessageBox(
        QMessageBox::Warning, tr("Remove the Kernel"),
        tr("Delete all versions of %1 from the library for good? Your files stay as they are.")
            .arg(kernel.name),
        QMessageBox::Cancel, window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    QPushButton *confirm = box->addButton(Text::tr("Delete"), QMessageBox::DestructiveRole);
    confirm->setObjectName("confirmDelete");
    box->setDefaultButton(QMessageBox::Cancel);
    connect(confirm, &QPushButton::clicked, this, [this, kernel] {
        m_watch->setChecked(false);
        workspace().reruns().forgetOutcome(kernel.subject);
        workspace().say(removeKernel(kernel, *workspace().catalog()));
        workspace().reloadLibrary();
        workspace().show(workspace().list());
    });
    box->open();
}

void KernelPage::exportShown()
{
    Rows rows;
    for (const KernelVersion &version :
         versionsOf(*workspace().catalog(), m_kernel.value_or(OwnKernel())))
        rows.insert(rows.end(), version.runs.begin(), version.runs.end());
    exportRuns(rows, tr("Export the Versions"), {});
}

} // namespace ks
