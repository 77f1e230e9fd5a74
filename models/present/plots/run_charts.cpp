#include "models/present/plots/run_charts.h"

#include "models/analysis/operations.h"
#include "models/base/text.h"
#include "models/import/collect/raw_samples.h"
#include "models/present/plots/plots.h"
#include "models/present/plots/thinning.h"
#include "models/present/run_names.h"
#include "models/rerun/result/stored_rerun.h"

namespace ks {
namespace {

Plot ownSamplesPlot(const Run &run, SampleView view)
{
    const RawSamples samples = readRawSamples(run);
    if (!samples.failure.isEmpty())
        return Plot::saying(samples.failure);
    Plot plot = samplePlot({Timings::of(run, rivalName(run))}, view);
    plot.title = run.markedName() + " · " + describeGroup(run);
    plot.caption = samples.ns.empty() ? Text::tr("The source published a summary and no samples.")
                                      : Text::tr("The run's raw samples.");
    plot.catalog = run.catalog().shared_from_this();
    plot.selected = run.row();
    return plot;
}

bool hasSweep(const Run &run)
{
    return run.workload().axes.count > 0 && run.workload().operation && hasOtherShapes(run);
}

} // namespace

QString titleOf(RunChart chart)
{
    return std::array{Text::tr("Distribution"),
                      Text::tr("Ranking"),
                      Text::tr("All that match"),
                      Text::tr("Record over time"),
                      Text::tr("Time by shape"),
                      Text::tr("Roofline"),
                      Text::tr("Samples", "a chart"),
                      Text::tr("Reruns"),
                      Text::tr("Time by GPU"),
                      Text::tr("History"),
                      Text::tr("Scaling"),
                      Text::tr("Speed of light by shape"),
                      Text::tr("Speed of light by GPU"),
                      Text::tr("Time by shape and GPU"),
                      Text::tr("Speed of light by shape and GPU")}[static_cast<std::size_t>(chart)];
}

bool suits(RunChart chart, const Run &run)
{
    using enum RunChart;
    switch (chart) {
    case Distribution:
    case Spread: return true;
    case Ranking: return run.group().ranked > 1;
    case Record: {
        const std::span<const Row> members = run.groupMembers();
        const auto dayOf = [&](Row row) { return run.catalog().runs.observedMs[row] / 86'400'000; };
        return hasRivals(run) && std::ranges::any_of(members, [&](Row row) {
                   return dayOf(row) != dayOf(members[0]);
               });
    }
    case Sweep: return hasSweep(run);
    case SweepShare: return hasSweep(run) && run.environment().datasheet;
    case Roofline: return run.floor() && run.scoredWork().size() == 1;
    case Samples: return run.manifest().rawSamples || statesSpread(run.measurement());
    case Reruns: return run.catalog().reruns.contains(subjectOf(run));
    case Gpus: return bestOnEachGpu(run).size() > 1;
    case GpusShare: return suits(Gpus, run) && run.floor();
    case History: return mayHaveHistory(followedFor(run));
    case Scaling: return hasScaling(run);
    case GpuSweep: return hasSweep(run) && suits(Gpus, run);
    case GpuSweepShare: return hasSweep(run) && suits(GpusShare, run);
    }
    return false;
}

RunChart mainChartOf(const Run &run)
{
    using enum RunChart;
    if (run.isLocal())
        return suits(History, run) ? History : Samples;
    // Nightly results say most beside their history, and a lone figure beside its other shapes.
    if (!hasRivals(run) && !run.isPublished() && runsOfWorkload(run).size() > 2 &&
        suits(History, run))
        return History;
    if (run.group().ranked > 1 || suits(Samples, run))
        return Distribution;
    if (suits(Sweep, run))
        return Sweep;
    return suits(Gpus, run) ? Gpus : Distribution;
}

DrawnChart draw(RunChart chart, const Run &run, const QString &option, const Rows &found,
                double margin)
{
    using enum RunChart;
    const Measure measure = chart == SweepShare || chart == GpusShare || chart == GpuSweepShare
                                ? Measure::SpeedOfLight
                                : Measure::Time;
    DrawnChart drawn;
    Plot &plot = drawn.plot;
    const auto choose = [&](const QStringList &options) {
        drawn.options = options;
        return std::max<qsizetype>(options.indexOf(option), 0);
    };
    switch (chart) {
    case Distribution: plot = groupPlot(run); break;
    case Ranking: plot = rankingPlot(run, 8); break;
    case Record: plot = recordPlot(run); break;
    case Roofline: plot = rooflinePlot(run, found); break;
    case Reruns: plot = rerunHistoryPlot(run); break;
    case Scaling: plot = scalingPlot(run); break;
    case Gpus:
    case GpusShare: plot = gpuPlot(run, measure); break;
    case History: plot = historyPlot(followedFor(run), historyOf(followedFor(run), margin)); break;
    case Samples:
        plot = ownSamplesPlot(run, static_cast<SampleView>(
                                       run.manifest().rawSamples ? choose(sampleViewNames()) : 0));
        break;
    case Spread:
        plot = querySpreadPlot(run.catalog(), found);
        plot.selected = run.row();
        break;
    default:
        const ks::Sweep sweep(run, chart == Sweep || chart == SweepShare
                                       ? ks::Sweep::Lines::Implementations
                                       : ks::Sweep::Lines::Gpus);
        plot = sweep.plot(sweep.axes().value(choose(sweep.axes())), measure);
    }
    plot = thinned(std::move(plot));
    return drawn;
}

} // namespace ks
