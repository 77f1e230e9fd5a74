#include "models/present/reports/side_by_side.h"

#include "models/import/collect/raw_samples.h"
#include "models/present/run_details.h"

#include <QHash>
#include <algorithm>

namespace ks {
namespace {

/// Returns the titles of all the runs' sections, as not every run has the same ones. The sections
/// that decide whether runs may be compared come first.
QStringList titlesIn(const std::vector<RunDetails> &dossiers)
{
    QStringList deciding, others;
    for (const RunDetails &dossier : dossiers) {
        for (const Section &section : dossier.sections)
            (section.decidesGroup ? deciding : others) << section.title;
    }
    QStringList titles = deciding + others;
    titles.removeDuplicates();
    return titles;
}

/// Lines up the entries of the runs' details, with one line for each label.
std::vector<SideBySide::Line> linesOf(const std::vector<Run> &runs)
{
    std::vector<RunDetails> dossiers(runs.size());
    std::ranges::transform(runs, dossiers.begin(), detailsOf);
    std::vector<SideBySide::Line> lines;
    for (const QString &title : titlesIn(dossiers)) {
        QHash<QString, std::size_t> places;
        for (qsizetype run = 0; run < std::ssize(runs); ++run) {
            const auto own = std::ranges::find(dossiers[run].sections, title, &Section::title);
            if (own == dossiers[run].sections.end())
                continue;
            for (const Section::Entry &entry : own->entries) {
                if (!places.contains(entry.label)) {
                    places[entry.label] = lines.size();
                    lines.push_back({entry.label.isEmpty() ? title : entry.label + " · " + title,
                                     QStringList(std::ssize(runs), QString())});
                }
                QString &value = lines[places[entry.label]].values[run];
                value += (value.isEmpty() ? "" : "; ") + entry.text;
            }
        }
    }
    return lines;
}

} // namespace

SideBySide SideBySide::of(std::vector<Run> runs, double margin)
{
    SideBySide result{.runs = std::move(runs)};
    if (result.runs.empty())
        return result;
    result.lines = linesOf(result.runs);
    result.comparisons.resize(result.runs.size());
    for (std::size_t index = 0; index < result.runs.size(); ++index) {
        const Run &run = result.runs[index];
        if (index > 0)
            result.comparisons[index] =
                compareRuns(result.runs.front(), run, {.margin = margin}, rawSamplesOrNone);
        if (index == 0 || result.comparisons[index].ratio)
            result.timings.push_back({letterOf(index), seriesInk(index), run.measurement(),
                                      rawSamplesOrNone(run), run.row()});
    }
    return result;
}

QString SideBySide::letterOf(std::size_t index)
{
    return QChar(static_cast<char16_t>(u'A' + index));
}

} // namespace ks
