#pragma once

// What each column of a table of runs says about a run.

#include "models/catalog/query/fields.h"
#include "models/items/roles.h"

namespace ks {

enum class RunColumn : std::uint8_t {
    Rank,
    Operation,
    Family,
    Workload,
    Dtype,
    Implementation,
    Project,
    Author,
    Licence,
    Language,
    Gpu,
    Environment,
    Time,
    Statistic,
    Samples,
    TimesBest,
    Floor,
    Limit,
    Flops,
    Bandwidth,
    Observed,
    Source,
    Evidence,
    Flags
};
std::vector<RunColumn> allRunColumns();

std::vector<Heading> headingsOf(std::span<const RunColumn> columns);
Heading headingOf(RunColumn column);
/// What it sorts by. Its key also names the column in the settings.
const Field &fieldOf(RunColumn column);
QVariant cellData(const Run &run, RunColumn column, int role);
/// The query terms that find runs with this cell's value; none where no key does.
QStringList termsOf(const Run &run, RunColumn column);

} // namespace ks
