#include "models/present/plots/plots.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/rerun/result/stored_rerun.h"

#include <algorithm>

namespace ks {
namespace {

QString rangeStepOf(const Run &run)
{
    return run.rank() == 0 || !run.nanoseconds() ? QString()
                                                 : Method::of(run).value_or(Method()).rangeStep;
}

} // namespace

bool hasScaling(const Run &run)
{
    return std::ranges::any_of(rerunsOf(run.catalog(), subjectOf(run)), [&](Row row) {
        return !rangeStepOf({run.catalog(), row}).isEmpty();
    });
}

Plot scalingPlot(const Run &run)
{
    const Catalog &catalog = run.catalog();
    Rows rows = rerunsOf(catalog, subjectOf(run));
    std::erase_if(rows, [&](Row row) { return rangeStepOf({catalog, row}).isEmpty(); });
    if (rows.empty())
        return Plot::saying(Text::tr("Give one size a range in a rerun's options, such as "
                                     "batch_size=16..1024, to see how the time grows."));
    // A chart shows one axis on one GPU, with all other sizes equal. These come from the selected
    // run, or else from the latest.
    const auto rangeOf = [](const Run &each) {
        const QString step = rangeStepOf(each);
        return std::tuple(step.section('=', 0, 0), step.section(' ', 1), each.gpu());
    };
    const Run chosen = rangeStepOf(run).isEmpty() ? Run(catalog, rows.front()) : run;
    const auto [axis, others, gpu] = rangeOf(chosen);
    Plot plot{.title = run.operationName() + " · " + chosen.briefGpu(),
              .caption =
                  Text::tr("Your reruns on %1, the latest at each size.").arg(chosen.briefGpu()),
              .x = {.kind = PlotAxis::Kind::Whole, .title = axis, .scalable = true},
              .y = PlotAxis::ofMetric({.unit = "ns"}),
              .logarithmic = true,
              .catalog = catalog.shared_from_this(),
              .selected = run.row()};
    if (!others.isEmpty())
        plot.caption += ' ' + Text::tr("Also set: %1.").arg(others);
    std::vector<std::tuple<QString, std::string, Index>> lines;
    for (const Row row : rows) {
        const Run step(catalog, row);
        // Lines are keyed by source. The implementation's digest includes the operation's, which a
        // size can change.
        const std::string source = step.manifestOf(step.implementation()).sourceDigest;
        const std::tuple key(step.implementationName(), source, catalog.runs.protocol[row]);
        const auto line = static_cast<std::size_t>(std::ranges::find(lines, key) - lines.begin());
        if (rangeOf(step) != rangeOf(chosen) || line == seriesInks)
            continue;
        if (line == lines.size()) {
            QString name =
                step.briefImplementationName().remove("KernelScope ").remove(candidateTitle);
            if (std::ranges::any_of(lines, [&](const auto &other) {
                    return std::get<QString>(other) == step.implementationName();
                }))
                name += " · " + formatMoment(step.observedMs());
            lines.push_back(key);
            plot.series.push_back({Series::Shape::DottedLine, name, seriesInk(line)});
        }
        const double size = rangeStepOf(step).section(' ', 0, 0).section('=', 1).toDouble();
        if (std::vector<Mark> &marks = plot.series[line].marks;
            std::ranges::count(marks, size, &Mark::x) == 0)
            marks.push_back({size, step.nanoseconds().value_or(0), NAN, NAN, row});
    }
    for (Series &series : plot.series)
        std::ranges::sort(series.marks, {}, &Mark::x);
    return plot;
}

} // namespace ks
