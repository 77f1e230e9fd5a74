#include "models/present/plots/plots.h"

#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/run_details.h"

#include <algorithm>
#include <map>

namespace ks {
namespace {

QString memoryRoof(const Datasheet &sheet)
{
    return Text::tr("memory %1").arg(formatWithPrefix(sheet.bytesPerSecond, "B/s"));
}

/// Adds the sloping memory roof, and for each precision a flat roof with its runs.
void addRoofs(Plot &plot, const Datasheet &sheet, std::map<Precision, std::vector<Mark>> dots,
              Interval across)
{
    const double rate = sheet.bytesPerSecond;
    double lowest = INFINITY;
    double highest = 0;
    for (const auto &entry : dots) {
        lowest = std::min(lowest, sheet.peak(entry.first) / rate);
        highest = std::max(highest, sheet.peak(entry.first) / rate);
    }
    const double left = std::min(across.low, lowest / 4);
    plot.series.push_back({Series::Shape::Line,
                           memoryRoof(sheet),
                           Ink::Text,
                           {{left, left * rate}, {highest, highest * rate}}});
    for (auto &[precision, marks] : dots) {
        const Ink ink = seriesInk(plot.series.size() / 2);
        const double peak = sheet.peak(precision);
        plot.series.push_back({Series::Shape::Line,
                               QString(nameOf(precision)) + ' ' + plot.y.format(peak),
                               ink,
                               {{peak / rate, peak}, {std::max(across.high, 4 * highest), peak}}});
        plot.series.push_back({Series::Shape::Dots, {}, ink, std::move(marks)});
    }
}

} // namespace

Plot rooflinePlot(const Run &run, const Rows &rows)
{
    const Datasheet *sheet = run.environment().datasheet;
    if (!run.floor() || !sheet)
        return Plot::saying(describeFloor(run));
    if (run.scoredWork().size() > 1)
        return Plot::saying(Text::tr("A score of several cases has no one place on a roofline.") +
                            ' ' + describeFloor(run));
    const bool hasFlops = run.workload().work.flops > 0;
    std::map<Precision, std::vector<Mark>> dots;
    Interval across{INFINITY, 0};
    const auto add = [&](const Run &other) {
        const Work &work = other.workload().work;
        const std::optional<double> share =
            other.environment().datasheet == sheet ? other.shareOfLimit() : std::nullopt;
        if (!share || (work.flops > 0) != hasFlops || other.scoredWork().size() > 1)
            return;
        const double seconds = other.nanoseconds().value_or(1) / 1e9;
        const Mark mark{hasFlops ? work.flops / work.bytes : work.bytes,
                        (hasFlops ? work.flops : work.bytes) / seconds, NAN, NAN, other.row()};
        dots[hasFlops ? sheet->precisionFor(work.precision) : Precision::Fp32].push_back(mark);
        across = {std::min(across.low, mark.x), std::max(across.high, mark.x)};
    };
    add(run);
    for (const Row row : rows) {
        if (row != run.row())
            add({run.catalog(), row});
    }

    Plot plot{.title = Text::tr("Roofline of %1 (estimate)").arg(sheet->gpu),
              .caption = describeFloor(run),
              .logarithmic = true,
              .catalog = run.catalog().shared_from_this(),
              .selected = run.row()};
    if (hasFlops) {
        plot.x = {.title = Text::tr("FLOP per byte"), .scalable = true};
        plot.y = {.kind = PlotAxis::Kind::Prefixed,
                  .title = Text::tr("throughput"),
                  .scalable = true,
                  .unit = "FLOP/s"};
    } else {
        plot.x = {.kind = PlotAxis::Kind::Prefixed,
                  .title = Text::tr("least bytes moved"),
                  .scalable = true,
                  .unit = "B"};
        plot.y = {.kind = PlotAxis::Kind::Prefixed,
                  .title = Text::tr("bandwidth"),
                  .scalable = true,
                  .fromZero = true,
                  .unit = "B/s"};
    }
    if (!dots.empty() && hasFlops) {
        addRoofs(plot, *sheet, std::move(dots), across);
    } else if (!dots.empty()) {
        const double rate = sheet->bytesPerSecond;
        plot.series = {{Series::Shape::Line,
                        memoryRoof(*sheet),
                        Ink::Text,
                        {{across.low / 2, rate}, {2 * across.high, rate}}},
                       {Series::Shape::Dots, {}, Ink::Accent, std::move(dots.begin()->second)}};
    }
    plot.brief = Text::tr("%1, estimated").arg(briefGpuName(sheet->gpu));
    plot.caption += ' ' + Text::tr("The other dots are other runs on the %1.").arg(sheet->gpu);
    return plot;
}

} // namespace ks
