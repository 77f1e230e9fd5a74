#include "models/present/plots/plot.h"

#include "models/base/format.h"
#include "models/base/text.h"

#include <algorithm>
#include <set>

namespace ks {

PlotAxis PlotAxis::ofMetric(const Metric &metric)
{
    const bool isLatency = metric.name.empty() || metric.name == "latency" ||
                           (metric.name == "score" && metric.nanosecondsPerUnit());
    return {.kind = Kind::Value,
            .title = isLatency ? Text::tr("time") : toQString(metric.name),
            .scalable = true,
            .metric = metric};
}

PlotAxis PlotAxis::of(Measure measure, const Metric &metric)
{
    return measure == Measure::Time ? ofMetric(metric)
                                    : PlotAxis{.kind = Kind::Share,
                                               .title = Text::tr("speed of light, estimated"),
                                               .fromZero = true};
}

QString PlotAxis::format(double value) const
{
    switch (kind) {
    case Kind::Whole: return QString::number(value, 'f', 0);
    case Kind::Value: return formatValue(value, metric);
    case Kind::Prefixed: return formatWithPrefix(value, unit);
    case Kind::Speedup: return formatSpeedup(1 / value);
    case Kind::Share: return formatPercent(value);
    case Kind::Date: return formatDate(std::llround(value));
    case Kind::Rows: return rows.value(std::lround(-value)).section('\n', 0, 0);
    case Kind::Number: break;
    }
    return formatSignificant(value);
}

bool PlotAxis::needsTitle() const
{
    return !title.isEmpty() && title != Text::tr("time") && kind != Kind::Date &&
           kind != Kind::Speedup;
}

double PlotAxis::addRow(const QString &name, Ink ink)
{
    rows << name;
    rowInks.push_back(ink);
    return 1 - static_cast<double>(rows.size());
}

bool Plot::isEmpty() const
{
    return std::ranges::all_of(series, [](const Series &each) {
        return each.marks.empty() || each.shape == Series::Shape::Guide ||
               each.shape == Series::Shape::Band;
    });
}

void Plot::addGuide(Qt::Orientation along, double value, const QString &name, Ink ink)
{
    const auto at = [&](double end) {
        return along == Qt::Horizontal ? Mark{value, end} : Mark{end, value};
    };
    series.push_back({Series::Shape::Guide, name, ink, {at(-endless), at(endless)}});
}

void Plot::addFloor(double value)
{
    series.insert(series.begin(),
                  {Series::Shape::Band, {}, Ink::Muted, {{-endless, -endless, value, endless}}});
    addGuide(Qt::Horizontal, value, Text::tr("floor %1").arg(x.format(value)), Ink::Muted);
}

QString Plot::credit() const
{
    Rows rows(selected ? 1 : 0, selected.value_or(0));
    for (const Series &each : series) {
        for (const Mark &mark : each.marks)
            rows.insert(rows.end(), mark.run ? 1 : 0, mark.run.value_or(0));
    }
    std::set<QString> sources;
    std::set<std::pair<Index, bool>> seen;
    bool hasLocal = showsRerun, isFromSite = false;
    for (const Row row : catalog ? rows : Rows()) {
        const Run run(*catalog, row);
        const SourceEntry &source = run.source();
        hasLocal |= run.isLocal();
        isFromSite |= !run.siteId().empty();
        if (run.isLocal() || !seen.emplace(catalog->runs.source[row], source.slug == 0).second)
            continue;
        const QString name =
            source.slug == 0 ? Text::tr("a file that names no source")
                             : run.text(source.attribution != 0 ? source.attribution : source.slug);
        sources.insert(source.licence == 0 ? name : name + ", " + run.text(source.licence));
    }
    QStringList parts(sources.begin(), sources.end());
    if (isFromSite)
        parts << Text::tr("through KernelIndex");
    if (hasLocal)
        parts << Text::tr("local reruns");
    return parts.isEmpty() ? Text::tr("Drawn by KernelScope.")
                           : Text::tr("Data: %1. Drawn by KernelScope.").arg(parts.join("; "));
}

QString Plot::describe(const Series &owner, const Mark &mark) const
{
    QStringList lines;
    if (mark.run) {
        const Run run(*catalog, *mark.run);
        lines << run.markedName() + " · " + run.briefGpu() << run.operationName()
              << run.workloadLabel();
    } else {
        lines << owner.name;
    }
    if (mark.note.isEmpty())
        lines << x.title + ": " + x.format(mark.x) << y.title + ": " + y.format(mark.y);
    else
        lines << mark.note;
    return joinPresent(lines, "\n");
}

bool spansDecades(const std::vector<Series> &series, double Mark::*coordinate)
{
    double least = INFINITY;
    double most = 0;
    for (const Series &each : series) {
        for (const Mark &mark : each.marks) {
            least = std::min(least, mark.*coordinate);
            most = std::max(most, mark.*coordinate);
        }
    }
    return least > 0 && most > 10 * least;
}

} // namespace ks
