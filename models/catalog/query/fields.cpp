#include "models/catalog/query/fields.h"

#include "models/base/parallel.h"
#include "models/base/text.h"
#include "models/catalog/query/key_sort.h"
#include "models/catalog/storage/text_order.h"

#include <QDateTime>
#include <QTimeZone>
#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>

namespace ks {
namespace {

FieldValue text(std::string_view utf8)
{
    return utf8.empty() ? FieldValue() : toQString(utf8);
}

FieldValue count(std::int64_t value)
{
    return value == 0 ? FieldValue() : value;
}

FieldValue number(std::optional<double> value)
{
    return value ? *value : FieldValue();
}

const RunColumns &columns(const Run &run)
{
    return run.catalog().runs;
}

FieldValue comparisonKeyOf(const Run &run)
{
    const std::optional<Digest> &key = run.group().key;
    return key ? text(key->toString()) : FieldValue();
}

FieldValue casesOf(const Run &run)
{
    return count(run.workload().manifest ? std::max(run.workload().suiteCases, 1U) : 0);
}

FieldValue floorOf(const Run &run)
{
    const std::optional<Floor> floor = run.floor();
    return floor ? floor->ns() : FieldValue();
}

FieldValue percentOfLimitOf(const Run &run)
{
    const std::optional<double> share = run.shareOfLimit();
    return share ? 100 * *share : FieldValue();
}

FieldValue observedAtOf(const Run &run)
{
    const std::int64_t ms = run.observedMs();
    if (ms == 0)
        return {};
    return QDateTime::fromMSecsSinceEpoch(ms, QTimeZone::utc()).toString(Qt::ISODateWithMs);
}

double observedMsOf(const Run &run)
{
    return run.observedMs() == 0 ? NAN : static_cast<double>(run.observedMs());
}

std::uint32_t metricIndexOf(const Run &run)
{
    return columns(run).metric[run.row()];
}

// clang-format off
constexpr std::array fields = std::to_array<Field>({
    {"digest", nullptr, [](const Run &r) { return text(r.digest().toString()); }},
    {"workloadDigest", nullptr, [](const Run &r) { return text(r.workload().digest.toString()); }},
    {"comparisonKey", nullptr, comparisonKeyOf},
    {"externalId", [](const Run &r) { return columns(r).externalId[r.row()]; },
     nullptr, nullptr, nullptr, &Catalog::externalIds},
    {"source", [](const Run &r) { return r.source().slug; }},
    {"operation", [](const Run &r) { return r.workload().operationName; }},
    {"family", [](const Run &r) { return r.workload().family; }},
    {"workload", [](const Run &r) { return r.workload().label; }},
    {"dtypes", [](const Run &r) { return r.workload().dtypes; }},
    {"implementation", [](const Run &r) { return r.implementation().title; }},
    {"project", [](const Run &r) { return r.implementation().project; }},
    {"gpu", [](const Run &r) { return r.environment().gpu; }},
    {"environment", [](const Run &r) { return r.environment().title; }},
    {"architecture", [](const Run &r) { return r.environment().architecture; }},
    {"status", [](const Run &r) { return columns(r).status[r.row()]; }},
    {"evidence", nullptr, [](const Run &r) { return text(codeOf(r.evidence())); },
     [](const Run &r) { return static_cast<std::uint32_t>(r.evidence()); }},
    {"value", nullptr, [](const Run &r) { return number(r.value()); }},
    {"unit", nullptr, [](const Run &r) { return text(r.metric().unit); }, metricIndexOf},
    {"statistic", nullptr, [](const Run &r) { return text(r.metric().statistic); }, metricIndexOf},
    {"valueStatistic", [](const Run &r) { return columns(r).valueStatistic[r.row()]; }},
    {"samples", nullptr, [](const Run &r) { return count(columns(r).samples[r.row()]); }},
    {"rank", nullptr, [](const Run &r) { return count(r.rank()); }, nullptr,
     [](const Run &r) { return r.rank() == 0 ? NAN : static_cast<double>(r.rank()); }},
    {"groupSize", nullptr, [](const Run &r) { return FieldValue(std::int64_t{r.group().ranked}); }},
    {"timesBest", nullptr, [](const Run &r) { return number(r.timesBest()); }},
    {"floorNs", nullptr, floorOf},
    {"percentOfLimit", nullptr, percentOfLimitOf},
    {"reportedRank", nullptr, [](const Run &r) { return count(r.reportedRank()); }},
    {"observedAt", nullptr, observedAtOf, nullptr, observedMsOf},
    {"flags", nullptr, [](const Run &r) { return FieldValue(codesOf(r.flags())); },
     [](const Run &r) { return static_cast<std::uint32_t>(r.flags().toInt()); }},
    {"engines", nullptr, [](const Run &r) { return FieldValue(r.engines()); }},
    {"author", [](const Run &r) { return r.implementation().author; }},
    {"license", [](const Run &r) { return r.implementation().licence; }},
    {"language", [](const Run &r) { return r.implementation().language; }},
    {"models", nullptr, [](const Run &r) { return FieldValue(r.models()); },
     [](const Run &r) { return r.workload().operation.value_or(-1) + 1; }},
    {"hasSource", nullptr, [](const Run &r) { return FieldValue(r.implementation().hasSource); },
     nullptr, [](const Run &r) { return r.implementation().hasSource ? 1.0 : 0.0; }},
    {"cases", nullptr, casesOf},
    {"flopsPerSecond", nullptr, [](const Run &r) { return number(r.rateOf(&Work::flops)); }},
    {"bytesPerSecond", nullptr, [](const Run &r) { return number(r.rateOf(&Work::bytes)); }},
    {"file", nullptr, [](const Run &r) { return FieldValue(r.fileName()); },
     [](const Run &r) { return columns(r).file[r.row()]; }},
    {"maker", [](const Run &r) { return r.implementation().maker(); }},
    {"latency", nullptr, [](const Run &r) { return number(r.nanoseconds()); }, nullptr,
     [](const Run &r) { return r.nanoseconds().value_or(NAN); }},
});
// clang-format on

/// Returns a vector, indexed by row, that holds `keyOf` for at least the given rows.
template <typename KeyOf>
std::vector<double> keysFor(const Catalog &catalog, const Rows &rows, KeyOf keyOf)
{
    // For most of a catalog it is quicker to read the columns from end to end.
    const bool all = rows.size() > catalog.size() / 2;
    std::vector<double> keys(catalog.size(), NAN);
    inParallel(all ? keys.size() : rows.size(), 32'768, [&](std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) {
            const Row row = all ? static_cast<Row>(i) : rows[i];
            keys[row] = keyOf(Run(catalog, row));
        }
    });
    return keys;
}

std::vector<double> pooledKeys(const Catalog &catalog, const Rows &rows, const Field &field)
{
    std::vector<std::uint32_t> own;
    if (field.pool != &Catalog::strings || catalog.textPositions.empty()) {
        std::vector<StringId> ids(rows.size());
        std::ranges::transform(rows, ids.begin(),
                               [&](Row row) { return field.pooled({catalog, row}); });
        own = positionsOfTexts(catalog.*field.pool, std::move(ids));
    }
    const std::vector<std::uint32_t> &positions = own.empty() ? catalog.textPositions : own;
    return keysFor(catalog, rows, [&](const Run &run) {
        const std::uint32_t position = positions[field.pooled(run)];
        return position == 0 ? NAN : static_cast<double>(position);
    });
}

/// Returns an empty string for a value that is not text.
std::string textIn(const FieldValue &value)
{
    if (const auto *list = std::get_if<QStringList>(&value))
        return list->join(' ').toStdString();
    return std::holds_alternative<QString>(value) ? std::get<QString>(value).toStdString()
                                                  : std::string();
}

/// Returns sort keys for a field of computed texts, which are ordered by their bytes.
std::vector<double> textKeys(const Catalog &catalog, const Rows &rows, const Field &field)
{
    constexpr StringId unseen = UINT32_MAX;
    StringPool texts;
    std::vector<StringId> ofKind;
    std::vector<StringId> ids(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const Run run(catalog, rows[i]);
        const std::size_t kind = field.kind ? field.kind(run) : i;
        if (kind >= ofKind.size())
            ofKind.resize(kind + 1, unseen);
        if (ofKind[kind] == unseen)
            ofKind[kind] = texts.intern(textIn(field.computed(run)));
        ids[i] = ofKind[kind];
    }
    std::vector<StringId> sorted(texts.size());
    std::iota(sorted.begin(), sorted.end(), 0);
    std::ranges::sort(sorted, {}, [&](StringId id) { return texts[id]; });
    std::vector<double> positions(texts.size(), NAN);
    for (std::size_t position = 1; position < sorted.size(); ++position)
        positions[sorted[position]] = static_cast<double>(position);
    std::vector<double> keys(catalog.size(), NAN);
    for (std::size_t i = 0; i < rows.size(); ++i)
        keys[rows[i]] = positions[ids[i]];
    return keys;
}

/// Returns a sort key for each row, indexed by row. NaN stands for unknown.
std::vector<double> sortKeys(const Catalog &catalog, const Rows &rows, const Field &field)
{
    if (field.pooled)
        return pooledKeys(catalog, rows, field);
    if (field.number)
        return keysFor(catalog, rows, field.number);
    if (field.kind)
        return textKeys(catalog, rows, field);
    std::atomic<bool> isText = false;
    std::vector<double> keys = keysFor(catalog, rows, [&](const Run &run) -> double {
        const FieldValue value = field.computed(run);
        if (const auto *real = std::get_if<double>(&value))
            return *real;
        if (const auto *whole = std::get_if<std::int64_t>(&value))
            return static_cast<double>(*whole);
        if (!std::holds_alternative<std::monostate>(value))
            isText.store(true, std::memory_order_relaxed);
        return NAN;
    });
    return isText ? textKeys(catalog, rows, field) : std::move(keys);
}

} // namespace

FieldValue Field::valueOf(const Run &run) const
{
    return pooled ? text((run.catalog().*pool)[pooled(run)]) : computed(run);
}

std::span<const Field> runFields()
{
    return std::span(fields).first(fields.size() - 2);
}

const Field *fieldNamed(std::string_view key)
{
    const auto *found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : found;
}

void sortRows(const Catalog &catalog, Rows &rows, const Field &field, Qt::SortOrder order)
{
    sortByKeys(rows, sortKeys(catalog, rows, field), order);
}

} // namespace ks
