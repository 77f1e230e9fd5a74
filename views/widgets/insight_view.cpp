#include "views/widgets/insight_view.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/items/metric_model.h"
#include "views/style/card.h"
#include "views/style/controls.h"
#include "views/style/labels.h"
#include "views/widgets/code_panes.h"
#include "views/widgets/figure_views.h"
#include "views/widgets/fold.h"
#include "views/widgets/item_views.h"

#include <QComboBox>
#include <QLineEdit>

namespace ks {
namespace {

void fillCard(CardFrame *card, std::initializer_list<QWidget *> parts)
{
    auto *column = new QVBoxLayout(card);
    column->setContentsMargins(CardFrame::padding, 6, CardFrame::padding, 6);
    column->setSpacing(2);
    column->setAlignment(Qt::AlignTop);
    for (QWidget *part : parts)
        column->addWidget(part);
}

void showLines(QLabel *label, const QStringList &lines)
{
    label->setText(lines.join('\n'));
    label->setVisible(!lines.isEmpty());
}

} // namespace

InsightView::InsightView(const QString &name, QWidget *parent)
    : QWidget(parent), m_column(tightLayout(QBoxLayout::TopToBottom, this)),
      m_kernel(choiceBox(name + "Choice", tr("The kernel that is shown"), {}, this)),
      m_summary(new CardFrame(this)), m_findings(plainLabel(m_summary)),
      m_notes(plainLabel(this, Tone::Quiet)),
      m_changes(new SheetView(name + "Changes", SheetView::Content::Figures, m_summary)),
      m_resources(new SheetView(name + "Resources", SheetView::Content::Text, m_summary)),
      m_code(new CodePanes(name, this)), m_metrics(new MetricModel(this)),
      m_foldedResources(new SheetView(name + "FoldedResources", SheetView::Content::Text, this))
{
    m_findings->setObjectName(name + "Findings");
    m_findings->setContentsMargins(0, 5, 0, 5);
    m_notes->setObjectName(name + "Notes");
    m_changes->showNamesInTheirTones();
    m_kernel->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    fillCard(m_summary, {m_findings, m_changes, m_resources});
    m_countersFold = new Fold(name + "ShowCounters", makeCounters(name), this);
    m_resourcesFold = new Fold(name + "ShowResources", m_foldedResources, this);
    m_resourcesFold->setTitle(tr("Resources and instruction mix"));
    m_metricsFold = new Fold(name + "ShowMetrics", makeMetrics(name), this);
    m_column->setSpacing(10);
    for (QWidget *part : std::initializer_list<QWidget *>{
             m_kernel, m_summary, m_notes, m_code, m_countersFold, m_resourcesFold, m_metricsFold})
        m_column->addWidget(part, part == m_code ? 1 : 0);
    m_column->addStretch(0);
    connect(m_kernel, &QComboBox::activated, this, [this] {
        m_wantedKernel = m_kernel->currentText();
        refresh();
    });
    // The old figures must not stand under a new title.
    connect(&m_job, &LatestJob::late, this, [this] { showInsight({}); });
    showInsight({});
}

QWidget *InsightView::makeCounters(const QString &name)
{
    auto *counters = new QWidget(this);
    m_figures = new FigureCards(name + "Counters", counters);
    m_stalls = new SheetView(name + "Stalls", SheetView::Content::Figures, counters);
    m_advice = new SheetView(name + "Advice", SheetView::Content::Text, counters);
    m_moreAdvice = new SheetView(name + "MoreAdvice", SheetView::Content::Text, counters);
    for (SheetView *sheet : {m_stalls, m_advice, m_moreAdvice})
        sheet->showNamesInTheirTones();
    m_adviceFold = new Fold(name + "ShowAdvice", m_moreAdvice, counters);
    auto *stalls = new CardFrame(counters), *advice = new CardFrame(counters);
    fillCard(stalls, {m_stalls});
    fillCard(advice, {m_advice, m_adviceFold});
    auto *row = new QHBoxLayout;
    row->setSpacing(CardFrame::gap);
    row->addWidget(stalls, 4);
    row->addWidget(advice, 5);
    QBoxLayout *column = tightLayout(QBoxLayout::TopToBottom, counters);
    column->setSpacing(10);
    column->addWidget(m_figures);
    column->addLayout(row);
    return counters;
}

QWidget *InsightView::makeMetrics(const QString &name)
{
    auto *metrics = new QWidget(this);
    auto *search = new QLineEdit(metrics);
    setNames(search, name + "MetricSearch", tr("Search the metrics"));
    search->setPlaceholderText(search->accessibleName());
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, m_metrics, &MetricModel::search);
    auto *table = new TableView(m_metrics, metrics);
    setNames(table, name + "Metrics", tr("The profiler's metrics"));
    table->setEmptyText(tr("No metric has these words in its name."));
    table->setFixedHeight(22 * fontMetrics().height());
    QBoxLayout *column = tightLayout(QBoxLayout::TopToBottom, metrics);
    column->setSpacing(6);
    column->addWidget(search);
    column->addWidget(table);
    return metrics;
}

void InsightView::addBelowChanges(QWidget *widget)
{
    m_column->insertWidget(m_column->indexOf(m_code), widget);
}

void InsightView::setSubject(const InsightSubject &subject)
{
    m_subject = subject;
    m_reading.cancel();
    refresh();
    if (!subject.lacksReportSource())
        return;
    m_reading.start([this, subject](const std::stop_token &stop) {
        return [this, whole = subject.withReportSource(stop)] {
            m_subject = whole;
            refresh();
        };
    });
}

void InsightView::refresh()
{
    // A line of a listing costs about as much as ten runs of a table.
    m_job.run(
        10 * m_subject.size(),
        [subject = m_subject, wanted = m_wantedKernel] { return Insight::of(subject, wanted); },
        [this](Insight insight) { showInsight(std::move(insight)); });
}

void InsightView::showInsight(Insight insight)
{
    m_kernel->clear();
    m_kernel->addItems(insight.kernels);
    m_kernel->setCurrentIndex(insight.kernel);
    m_kernel->setVisible(insight.kernels.size() > 1);
    for (QString &finding : insight.findings)
        finding.prepend("•  ");
    showLines(m_findings, insight.findings);
    if (m_subject.lacksReportSource())
        insight.notes << tr("Reading the source and the instructions from the report…");
    showLines(m_notes, insight.notes);

    // Alone, a kernel leads with its counters, or else with its resources. Otherwise those fold.
    const bool isAlone = insight.changes.rows.empty(), hasCounters = !insight.figures.empty();
    const bool showsResources = isAlone && !hasCounters;
    m_changes->setSheet(insight.changes);
    m_resources->setSheet(showsResources ? insight.resources : Sheet());
    m_summary->setVisible(!isAlone || !m_resources->isHidden());
    const bool isOpen = m_resourcesFold->isOpen();
    m_foldedResources->setSheet(insight.resources);
    m_resourcesFold->setOpen(isOpen);
    m_resourcesFold->setVisible(!showsResources && !insight.resources.rows.empty());
    if (hasCounters && std::exchange(m_wasAlone, isAlone) != isAlone) {
        m_column->removeWidget(m_countersFold);
        m_column->insertWidget(isAlone ? 1 : m_column->indexOf(m_resourcesFold), m_countersFold);
        m_countersFold->setOpen(isAlone);
    }
    m_countersFold->setVisible(hasCounters);
    m_countersFold->setTitle(
        joinPresent({isAlone ? tr("Counters") : tr("Counters of %1").arg(m_subject.nameAfter),
                     insight.origin}));
    m_figures->setFigures(insight.figures);
    m_stalls->setSheet(insight.stalls);
    m_stalls->parentWidget()->setVisible(!insight.stalls.rows.empty());
    Sheet first{{{insight.advice.title}}}, more;
    for (const auto &[estimate, text] : insight.advice.entries)
        (first.rows.empty() ? first : more)
            .rows.push_back({{estimate + " · " + text, Tone::Normal, text}});
    m_advice->setSheet(first);
    m_advice->parentWidget()->setVisible(!first.rows.empty());
    const bool showsMore = m_adviceFold->isOpen();
    m_moreAdvice->setSheet(more);
    m_adviceFold->setOpen(showsMore);
    m_adviceFold->setTitle(tr("More advice (%1)").arg(more.rows.size()));
    m_adviceFold->setVisible(!more.rows.empty());

    m_metricsFold->setTitle(tr("All metrics (%1)").arg(formatCount(std::ssize(insight.metrics))));
    m_metricsFold->setVisible(!insight.metrics.empty());
    m_metrics->setMetrics(std::move(insight.metrics),
                          insight.comparesMetrics ? m_subject.nameBefore : QString(),
                          m_subject.nameAfter);
    m_code->takeFrom(insight);
}

} // namespace ks
