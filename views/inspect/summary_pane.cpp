#include "views/inspect/summary_pane.h"

#include "models/analysis/rivals.h"
#include "models/base/format.h"
#include "models/items/roles.h"
#include "models/present/rerun/result_text.h"
#include "models/present/rerun/wordings.h"
#include "models/present/run_summary.h"
#include "models/rerun/engines/engine.h"
#include "models/rerun/result/versions.h"
#include "models/rerun/run/inspection.h"
#include "views/style/controls.h"
#include "views/style/labels.h"
#include "views/widgets/figure_views.h"
#include "views/widgets/fold.h"
#include "views/widgets/rich_text.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QScrollArea>
#include <QToolButton>

namespace ks {
namespace {

void setTextOrHide(QLabel *label, const QString &text)
{
    constexpr qsizetype longest = 400;
    label->setText(text.size() > longest ? text.left(longest) + QChar(u'…') : text);
    label->setVisible(!text.isEmpty());
}

} // namespace

SummaryPane::SummaryPane(Workspace &workspace, QWidget *parent)
    : Pane(workspace, {&Workspace::selectionChanged, &Workspace::marginChanged}, parent),
      m_empty(plainLabel(this, Tone::Quiet)), m_content(new QWidget(this)),
      m_title(plainLabel(m_content, Tone::Normal, TextStyle::Heading)),
      m_subtitle(plainLabel(m_content, Tone::Quiet, TextStyle::Small)),
      m_time(plainLabel(m_content, Tone::Normal, TextStyle::Headline)),
      m_timeNote(plainLabel(m_content, Tone::Quiet, TextStyle::Small)),
      m_chips(new ChipRow("chips", m_content)),
      m_notices(plainLabel(m_content, Tone::Warning, TextStyle::Small)),
      m_speedOfLight(new QWidget(m_content)),
      m_share(new LineLabel(m_speedOfLight, Tone::Normal, TextStyle::Strong)),
      m_bar(new QProgressBar(m_speedOfLight)),
      m_floor(new SheetView("floor", SheetView::Content::Facts, m_content)),
      m_cases(new SheetView("suiteCases", SheetView::Content::Figures, m_content)),
      m_casesNote(plainLabel(m_content, Tone::Quiet, TextStyle::Small)),
      m_facts(new SheetView("facts", SheetView::Content::Facts, m_content)),
      m_rerunNote(plainLabel(m_content, Tone::Quiet, TextStyle::Small)),
      m_details(new RichTextView(m_content)), m_fold(new Fold("allDetails", m_details, m_content))
{
    setNames(this, "summary", tr("Summary of the selected run"));
    setNames(m_details, "details", tr("All details"));
    m_details->growWithText();
    m_fold->setTitle(tr("All details"));
    m_rerunNote->setObjectName("rerunNote");
    m_empty->setText(tr("Select a run to see its details."));
    m_empty->setMargin(16);
    m_empty->setAlignment(Qt::AlignTop);

    QBoxLayout *layout = tightLayout(QBoxLayout::TopToBottom, m_content);
    layout->setContentsMargins(16, 12, 14, 12);
    layout->setSpacing(2);
    for (QWidget *part : {m_title, m_subtitle, m_time, m_timeNote})
        layout->addWidget(part);
    layout->addSpacing(6);
    layout->addWidget(m_chips);
    m_notices->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(m_notices);
    layout->addSpacing(6);
    addSpeedOfLight(layout);
    for (QWidget *part : {m_cases, m_facts})
        part->layout()->setContentsMargins(0, 12, 0, 0);
    for (QWidget *part : std::initializer_list<QWidget *>{m_floor, m_cases, m_casesNote, m_facts})
        layout->addWidget(part);
    addButtons(layout);
    layout->addStretch();

    auto *area = new QScrollArea(this);
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(m_content);
    area->setAccessibleName(accessibleName());
    fillWithBase(m_content);
    fillWithBase(area->viewport());
    setFocusProxy(area);
    QBoxLayout *whole = tightLayout(QBoxLayout::TopToBottom, this);
    whole->addWidget(m_empty);
    whole->addWidget(area, 1);
    connect(m_fold, &Fold::toggled, this, &SummaryPane::invalidate);
    connect(&workspace.reruns(), &RerunSession::devicesChanged, this, &SummaryPane::invalidate);
}

void SummaryPane::addSpeedOfLight(QBoxLayout *layout)
{
    auto *name = new LineLabel(m_speedOfLight, Tone::Normal, TextStyle::Strong);
    name->setText(tr("Speed of light"));
    auto *caveat = new LineLabel(m_speedOfLight, Tone::Quiet, TextStyle::Small);
    caveat->setText(tr("estimate"));
    m_bar->setRange(0, 1000);
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(6);
    m_bar->setAccessibleName(name->text());
    auto *grid = new QGridLayout(m_speedOfLight);
    grid->setContentsMargins(0, 6, 0, 2);
    grid->setSpacing(4);
    grid->addWidget(name, 0, 0);
    grid->addWidget(caveat, 0, 1);
    grid->addWidget(m_share, 0, 2);
    grid->addWidget(m_bar, 1, 0, 1, 3);
    grid->setColumnStretch(1, 1);
    layout->addWidget(m_speedOfLight);
}

void SummaryPane::addButtons(QBoxLayout *layout)
{
    auto *row = new QHBoxLayout;
    row->setContentsMargins(0, 12, 0, 4);
    row->setSpacing(6);
    row->addWidget(primaryButton(action("rerun"), m_content));
    row->addWidget(
        addButton(m_content, "beatIt", tr("Beat it…"), [this] { action("beatRun")->trigger(); }));
    m_diff = addButton(m_content, "diffWithNext", tr("Source diff"),
                       [this] { action("sourceAgainstNext")->trigger(); });
    m_diff->setToolTip(tr("Shows its source against that of the next in the ranking"));
    row->addWidget(m_diff);
    row->addStretch();
    m_toRerun = addButton(m_content, "toRerun", {}, [this] { workspace().show(Page::Rerun); });
    m_toRerun->setProperty("plain", true);
    setTone(m_toRerun, Tone::Published);
    layout->addLayout(row);
    layout->addWidget(m_rerunNote);
    layout->addSpacing(4);
    layout->addWidget(m_toRerun, 0, Qt::AlignLeft);
    m_inside = addButton(m_content, "toInside", {}, [this] { action("inspectRun")->trigger(); });
    m_inside->setProperty("plain", true);
    setTone(m_inside, Tone::Published);
    layout->addWidget(m_inside, 0, Qt::AlignLeft);
    layout->addWidget(m_fold);
}

void SummaryPane::toggleDetails()
{
    m_fold->setOpen(!m_fold->isOpen());
}

QString SummaryPane::describeRerun(const Run &run) const
{
    if (run.engines().isEmpty() && !run.isLocal()) {
        if (const Expected<RerunPlan> plan = planRerun(run, {}); !plan)
            return inWords(plan.error());
    }
    if (workspace().reruns().lacksGpu())
        return tr("No GPU was found here, so Rerun offers the CPU or another machine.");
    return {};
}

void SummaryPane::refresh()
{
    const std::optional<Run> run = workspace().selectedRun();
    m_empty->setVisible(!run);
    m_content->setVisible(run.has_value());
    if (!run)
        return;
    const RunSummary summary = RunSummary::of(*run);
    // A long name wraps at its underscores.
    setTextOrHide(m_title, summary.title.size() > 28
                               ? QString(summary.title).replace('_', "_\u200b")
                               : summary.title);
    setTextOrHide(m_subtitle, summary.subtitle);
    m_time->setText(summary.time.value);
    m_time->setToolTip(plainToolTip(summary.time.help));
    setTone(m_time, summary.time.tone);
    setTextOrHide(m_timeNote, summary.time.note);
    m_chips->setChips(summary.chips);
    setTextOrHide(m_notices, summary.notices.join('\n'));
    const double share = summary.speedOfLight.value_or(0);
    m_speedOfLight->setVisible(summary.speedOfLight.has_value());
    m_share->setText(formatSpeedOfLight(share));
    m_bar->setVisible(share <= 1);
    m_bar->setValue(qRound(1000 * std::min(share, 1.0)));
    m_floor->setSheet(summary.floor);
    m_cases->setSheet(summary.cases);
    setTextOrHide(m_casesNote, summary.casesNote);
    m_facts->setSheet(summary.facts);
    m_diff->setVisible(nextBestWithSource(*run).has_value());
    setTextOrHide(m_rerunNote, describeRerun(*run));
    const bool hasResult = run->isLocal() || run->catalog().reruns.contains(run->digest()) ||
                           workspace().reruns().outcomeFor(*run);
    m_toRerun->setText(hasResult ? tr("Open your rerun ›") : tr("Rerun with options ›"));
    m_inside->setVisible(canInspect(*run));
    m_inside->setText(hasKeptCounters(*run)                    ? tr("Counters and resources ›")
                      : hasKeptKernels(*run) || kernelOf(*run) ? tr("Machine code ›")
                                                               : tr("Our generated kernels ›"));
    if (m_fold->isOpen())
        showDetails(*run);
}

void SummaryPane::showDetails(const Run &run)
{
    const RunDetails details = detailsWithReruns(run, workspace().margin());
    RichText text;
    for (const QString &line :
         QStringList{details.measurement, details.standing, details.limit, details.licence} +
             details.warnings)
        text.line(line, RichText::Style::Body, Tone::Quiet);
    text.section(casesSectionOf(run));
    for (const Section &section : details.sections)
        text.section(section);
    m_details->setRichText(text);
}

} // namespace ks
