#include "models/present/plots/plots.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/run_names.h"

namespace ks {

Plot casePlot(const Run &checked, const RerunSummary &rerun)
{
    const Method &method = rerun.method;
    // Unlike figures get no shared axis, as that would invite a comparison that means nothing.
    const bool isLikeReport = !method.onCpu && !method.isAtAnotherSize() && !method.someCases;
    Plot plot{.title = isLikeReport ? describeGroup(checked) : checked.operationName(),
              .x = PlotAxis::ofMetric({"latency", "mean", "ns"})};
    plot.caption = method.onCpu
                       ? Text::tr("A CPU run, not a GPU timing: each case's mean, and its fastest "
                                  "and slowest sample.")
                       : Text::tr("Each case's mean on %1, and its fastest and slowest sample.")
                             .arg(rerun.gpu);
    plot.y.kind = PlotAxis::Kind::Rows;
    Series ranges{Series::Shape::Whiskers, {}, Ink::Local};
    Series means{Series::Shape::Dots, {}, Ink::Local};
    Series reported{Series::Shape::Dots, {}, Ink::Accent};
    const auto addRow = [&](const QString &name, Series &series, double ns,
                            const QString &note = {}) {
        const double y = plot.y.addRow(joinPresent({name, note}, "\n"), series.ink);
        plot.labels.push_back({ns, y, formatNanoseconds(ns)});
        series.marks.push_back(
            {.x = ns, .y = y, .note = (formatNanoseconds(ns) + ' ' + note).trimmed()});
        return y;
    };
    for (const CaseSummary &each : rerun.cases) {
        if (each.meanNs <= 0)
            continue;
        const double y =
            addRow(Text::tr("case %1").arg(each.number), means, each.meanNs, sizesLabel(each.axes));
        ranges.marks.push_back({each.minimumNs, y, each.maximumNs, y});
    }
    if (rerun.passed() && rerun.meanNs() > 0 && !method.someCases)
        addRow(Text::tr("score (%1)").arg(codeOf(rerun.rule)), means, rerun.meanNs());
    plot.series = {ranges, means};
    if (const std::optional<double> ns = checked.nanoseconds();
        ns && isLikeReport && !checked.isLocal()) {
        addRow(Text::tr("reported score"), reported, *ns, checked.briefGpu());
        plot.series.push_back(reported);
    }
    plot.logarithmic = spansDecades(plot.series, &Mark::x);
    return plot;
}

} // namespace ks
