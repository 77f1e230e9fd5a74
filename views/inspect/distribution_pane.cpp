#include "views/inspect/distribution_pane.h"

#include "models/base/text.h"
#include "models/present/plots/plots.h"
#include "models/present/plots/thinning.h"
#include "models/present/rerun/result_text.h"
#include "views/charts/plot_panel.h"
#include "views/style/controls.h"

#include <QComboBox>

namespace ks {
namespace {

QString describeReport(const RawSamples &published)
{
    if (!published.failure.isEmpty())
        return published.failure;
    if (!published.ns.empty())
        return Text::tr("The run's raw samples.");
    return Text::tr("The source published a summary and no samples, so no shape is drawn.");
}

} // namespace

DistributionPane::DistributionPane(Workspace &workspace, QWidget *parent)
    : Pane(workspace, {&Workspace::selectionChanged}, parent),
      m_view(choiceBox("sampleView", tr("Kind of chart"), sampleViewNames(), this)),
      m_chart(addChart("distribution", tr("Distribution chart")))
{
    m_chart->addControl(m_view);
    clearWhenLate(m_chart);
    setFocusProxy(m_chart);
    tightLayout(QBoxLayout::TopToBottom, this)->addWidget(m_chart);
    connect(m_view, &QComboBox::activated, this, &DistributionPane::invalidate);
    connect(&workspace.reruns(), &RerunSession::changed, this, &DistributionPane::invalidate);
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        if (isVisible())
            job().dropResult();
        else
            job().cancel();
        m_read.reset();
    });
}

void DistributionPane::refresh()
{
    const std::optional<Run> run = workspace().selectedRun();
    if (!run) {
        job().cancel();
        m_view->hide();
        m_chart->setPlot(Plot::saying(tr("Select a run to see how its timings spread.")));
        return;
    }
    std::optional<RerunSummary> live;
    if (const RerunOutcome *outcome = workspace().reruns().outcomeFor(*run))
        live = RerunSummary::of(*outcome);
    const auto view = static_cast<SampleView>(m_view->currentIndex());
    job().run(
        samplesToDraw(*run, live),
        [catalog = workspace().catalog(), row = run->row(), read = m_read, live, view] {
            return draw({*catalog, row}, read, live, view);
        },
        [this](Drawn drawn) {
            m_read = drawn.read;
            m_view->setVisible(drawn.hasSamples);
            m_chart->setPlot(std::move(drawn.plot), drawn.tone);
        });
}

std::size_t DistributionPane::samplesToDraw(const Run &run,
                                            const std::optional<RerunSummary> &live) const
{
    const auto stated = [](const Run &of) {
        return static_cast<std::size_t>(of.catalog().runs.samples[of.row()]);
    };
    const auto measured = [](const RerunSummary &rerun) {
        return rerun.cases.front().samplesNs.size() + rerun.cases.front().baselineNs.size();
    };
    // Until they are read, a run may have as many raw samples as it states.
    const std::size_t own = (m_read ? m_read->own.ns.size() : stated(run)) + run.group().ranked;
    if (live)
        return own + measured(*live);
    if (m_read && m_read->rerun)
        return own + measured(m_read->rerun->summary) + stated(m_read->rerun->checked);
    return own;
}

DistributionPane::Drawn DistributionPane::draw(const Run &run, std::shared_ptr<const Read> read,
                                               const std::optional<RerunSummary> &live,
                                               SampleView view)
{
    if (!read)
        read = std::make_shared<const Read>(Read{readRawSamples(run), StoredRerun::shownFor(run)});
    const std::optional<StoredRerun> &stored = read->rerun;
    const Run checked = !live && stored ? stored->checked : run;
    const RawSamples published =
        checked.digest() == run.digest() ? read->own : readRawSamples(checked);
    std::vector<Timings> all = {{checked.isLocal() ? tr("rerun") : tr("reported"), Ink::Accent,
                                 checked.measurement(), published.ns}};
    QString caption = describeReport(published);
    Tone tone = published.failure.isEmpty() ? Tone::Quiet : Tone::Warning;

    const RerunSummary rerun = live.value_or(stored ? stored->summary : RerunSummary());
    const CaseSummary &first = rerun.cases.front();
    const bool hasRerun = rerun.isScore() ? first.meanNs > 0 : !first.samplesNs.empty();
    const bool showsReport = !hasRerun || !(rerun.method.onCpu || rerun.method.isAtAnotherSize() ||
                                            rerun.method.someCases);
    const auto credited = [&](Plot plot) {
        plot.catalog = checked.catalog().shared_from_this();
        plot.selected = showsReport ? std::optional(checked.row()) : std::nullopt;
        plot.showsRerun = hasRerun;
        return plot;
    };
    if (hasRerun && rerun.isScore())
        return {read, credited(casePlot(checked, rerun)),
                rerun.method.onCpu ? Tone::Warning : Tone::Quiet, false};
    if (!hasRerun && published.ns.empty() && published.failure.isEmpty() &&
        !statesSpread(all.front().stated))
        return {read, standingPlot(run), tone, false};
    if (hasRerun) {
        const Method &method = rerun.method;
        if (!showsReport) {
            // A shared axis would invite a comparison that means nothing.
            all.clear();
            tone = Tone::Warning;
            caption = method.onCpu ? tr("A CPU run, not a GPU timing. It is not comparable with "
                                        "the report, which is left out of this chart.")
                                   : tr("A rerun on %1 at another size. It is not comparable "
                                        "with the report, which is left out of this chart.")
                                         .arg(rerun.gpu);
        } else if (checked.isLocal()) {
            all.clear();
            caption = tr("The rerun's samples on %1.").arg(rerun.gpu);
        } else {
            caption = tr("The rerun's samples on %1, and the reported figures.").arg(rerun.gpu);
        }
        const QString name = method.onCpu ? tr("CPU run") : tr("rerun");
        if (!first.baselineNs.empty())
            all.push_back({tr("its baseline"), Ink::Muted, {}, first.baselineNs});
        all.push_back({method.kind == Method::Kind::Candidate ? tr("candidate") : name,
                       Ink::Local,
                       {},
                       first.samplesNs});
    }
    Plot plot = samplePlot(all, view);
    // A chart that leaves the report out must not be saved under the report's GPU and size.
    plot.title = tone == Tone::Warning || checked.isLocal()
                     ? run.operationName()
                     : checked.briefImplementationName() + " · " + describeGroup(checked);
    plot.caption = caption;
    return {read, credited(thinned(std::move(plot))), tone, hasSamples(all)};
}

} // namespace ks
