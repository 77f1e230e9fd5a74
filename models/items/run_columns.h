#pragma once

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
/// Returns the field that the column sorts by. Its key also names the column in the settings.
const Field &fieldOf(RunColumn column);
QVariant cellData(const Run &run, RunColumn column, int role);
/// Gives a share's text, tone, bar and chip.
QVariant speedOfLightData(std::optional<double> share, int role);
/// Returns query terms that find the runs with this cell's value, or none if no key matches it.
QStringList termsOf(const Run &run, RunColumn column);

} // namespace ks
