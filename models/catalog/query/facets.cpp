#include "models/catalog/query/facets.h"

#include "models/catalog/run.h"

#include <algorithm>
#include <map>
#include <set>

namespace ks {
namespace {

using Subject = QueryTerm::Subject;

/// Returns a number that is equal only for runs with the same values, so each text is made once.
std::uint64_t classOf(const Run &run, Subject subject)
{
    const RunColumns &runs = run.catalog().runs;
    switch (subject) {
    case Subject::Operation: return run.workload().operationName;
    case Subject::Family: return run.workload().family;
    case Subject::Dtype: return run.workload().dtypes;
    case Subject::Implementation:
        return (std::uint64_t{run.implementation().title} << 32U) | run.workload().operationName;
    case Subject::Gpu:
    case Subject::Architecture: return runs.environment[run.row()];
    case Subject::Source: return runs.source[run.row()];
    case Subject::Status: return runs.status[run.row()];
    case Subject::Evidence: return static_cast<std::uint64_t>(run.evidence());
    case Subject::Flag: return run.flags().toInt();
    case Subject::Engine: return run.engineBits();
    case Subject::Author: return run.implementation().maker();
    case Subject::Licence: return run.implementation().licence;
    case Subject::Language: return run.implementation().language;
    case Subject::Model: return run.workload().operation.value_or(UINT32_MAX);
    case Subject::Has: return run.implementation().hasSource ? 1 : 0;
    case Subject::File: return runs.file[run.row()];
    default: return runs.workload[run.row()];
    }
}

std::vector<Axis> axesOfAllCases(const Run &run)
{
    const Catalog &catalog = run.catalog();
    std::vector<Axis> all = run.axes();
    for (const Slice axes :
         Slice{run.workload().firstCase, run.workload().suiteCases}.of(catalog.caseAxes))
        std::ranges::copy(axes.of(catalog.axes), std::back_inserter(all));
    return all;
}

struct RunClass {
    Row example = 0;
    std::int64_t runs = 0;
};

std::vector<RunClass> classesOf(const Catalog &catalog, const Rows &rows, Subject subject)
{
    // Columns are read several times faster in their own order than in the groups'.
    std::vector<std::uint8_t> wanted(catalog.size());
    for (const Row row : rows)
        wanted[row] = 1;
    std::vector<std::uint64_t> keys;
    std::vector<RunClass> classes;
    IndexTable known;
    for (Row row = 0; row < catalog.size(); ++row) {
        if (wanted[row] == 0)
            continue;
        const std::uint64_t key = classOf({catalog, row}, subject);
        const Index index = known.findOrAdd(key, static_cast<Index>(keys.size()),
                                            [&](Index other) { return keys[other] == key; });
        if (index == keys.size()) {
            keys.push_back(key);
            classes.push_back({row});
        }
        ++classes[index].runs;
    }
    return classes;
}

} // namespace

QStringList valuesOf(const Run &run, Subject subject)
{
    const WorkloadEntry &workload = run.workload();
    QStringList values;
    switch (subject) {
    case Subject::Operation: return {run.operationName()};
    case Subject::Family: return {run.text(workload.family)};
    case Subject::Implementation: return {run.briefImplementationName()};
    case Subject::Gpu: return {run.gpu()};
    case Subject::Architecture: return {run.text(run.environment().architecture)};
    case Subject::Dtype: return run.text(workload.dtypes).split(' ', Qt::SkipEmptyParts);
    case Subject::Source: return {run.text(run.source().slug)};
    case Subject::Status: return {run.status()};
    case Subject::Evidence: return {codeOf(run.evidence())};
    case Subject::Flag: return codesOf(run.flags());
    case Subject::Engine: return run.engines();
    case Subject::Author: return {run.maker()};
    case Subject::Licence: return {run.text(run.implementation().licence)};
    case Subject::Language: return {run.text(run.implementation().language)};
    case Subject::Model: return run.models();
    case Subject::Has:
        return run.implementation().hasSource ? QStringList("source") : QStringList();
    case Subject::File: return {run.fileName()};
    case Subject::Parameter: return run.operationName().split(' ').filter("=");
    case Subject::Shape:
        for (const TensorEntry &tensor : workload.tensors.of(run.catalog().tensors))
            values << run.text(tensor.shape).replace(", ", "x").remove('[').remove(']');
        values.removeAll(QString());
        break;
    case Subject::Axis:
        for (const Axis &axis : axesOfAllCases(run))
            values << run.text(axis.name);
        break;
    default: break;
    }
    values.removeDuplicates();
    return values;
}

std::vector<ValueCount> countValues(const Catalog &catalog, const Rows &rows, Subject subject)
{
    // A query ignores case and spacing, so values that differ only in those are one.
    std::map<QString, ValueCount> byText;
    for (const auto &[row, runs] : classesOf(catalog, rows, subject)) {
        for (const QString &value : valuesOf({catalog, row}, subject)) {
            const QString plain = value.simplified();
            byText.try_emplace(plain.toLower(), ValueCount{plain}).first->second.runs += runs;
        }
    }
    std::vector<ValueCount> counts;
    counts.reserve(byText.size());
    for (const auto &entry : byText)
        counts.push_back(entry.second);
    std::ranges::stable_sort(counts, std::greater(), &ValueCount::runs);
    return counts;
}

std::vector<ValueCount> countAxisValues(const Catalog &catalog, const Rows &rows,
                                        const QString &axis)
{
    std::map<std::int64_t, std::int64_t> bySize;
    for (const auto &[row, runs] : classesOf(catalog, rows, Subject::Axis)) {
        const Run run(catalog, row);
        std::set<std::int64_t> sizes;
        for (const Axis &own : axesOfAllCases(run)) {
            if (run.text(own.name).compare(axis, Qt::CaseInsensitive) == 0 &&
                sizes.insert(own.value).second)
                bySize[own.value] += runs;
        }
    }
    std::vector<ValueCount> counts;
    counts.reserve(bySize.size());
    for (const auto &[size, runs] : bySize)
        counts.push_back({QString::number(size), runs});
    return counts;
}

} // namespace ks
