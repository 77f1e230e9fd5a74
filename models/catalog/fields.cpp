#include "models/catalog/fields.h"

#include "models/catalog/text_order.h"
#include "models/text.h"

#include <QDateTime>
#include <QTimeZone>
#include <algorithm>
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

FieldValue enginesOf(const Run &run)
{
    return run.engines();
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

// clang-format off
constexpr std::array fields = std::to_array<Field>({
    {"digest", nullptr, [](const Run &r) { return text(r.digest().toString()); }},
    {"workloadDigest", nullptr, [](const Run &r) { return text(r.workload().digest.toString()); }},
    {"comparisonKey", nullptr, comparisonKeyOf},
    {"externalId", [](const Run &r) { return columns(r).externalId[r.row()]; }},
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
    {"evidence", nullptr, [](const Run &r) { return text(codeOf(r.evidence())); }},
    {"value", nullptr, [](const Run &r) { return number(r.value()); }},
    {"unit", nullptr, [](const Run &r) { return text(r.metric().unit); }},
    {"statistic", nullptr, [](const Run &r) { return text(r.metric().statistic); }},
    {"valueStatistic", [](const Run &r) { return columns(r).valueStatistic[r.row()]; }},
    {"samples", nullptr, [](const Run &r) { return count(columns(r).samples[r.row()]); }},
    {"rank", nullptr, [](const Run &r) { return count(r.rank()); }},
    {"groupSize", nullptr, [](const Run &r) { return FieldValue(std::int64_t{r.group().ranked}); }},
    {"timesBest", nullptr, [](const Run &r) { return number(r.timesBest()); }},
    {"floorNs", nullptr, floorOf},
    {"percentOfLimit", nullptr, percentOfLimitOf},
    {"reportedRank", nullptr, [](const Run &r) { return count(r.reportedRank()); }},
    {"observedAt", nullptr, observedAtOf},
    {"flags", nullptr, [](const Run &r) { return FieldValue(codesOf(r.flags())); }},
    {"engines", nullptr, enginesOf},
    {"latency", nullptr, [](const Run &r) { return number(r.nanoseconds()); }},
});
// clang-format on

/// Replaces each text's id with its place among the distinct ones.
template <typename Compare>
void placeTexts(std::vector<double> &keys, const std::vector<StringId> &ids, std::size_t idCount,
                Compare compare)
{
    std::vector<double> places(idCount, NAN);
    std::vector<StringId> distinct;
    for (const StringId id : ids) {
        if (id != 0 && std::isnan(std::exchange(places[id], 0)))
            distinct.push_back(id);
    }
    std::ranges::sort(distinct, [&](StringId a, StringId b) { return compare(a, b) < 0; });
    for (std::size_t place = 0; place < distinct.size(); ++place)
        places[distinct[place]] = static_cast<double>(place);
    for (std::size_t i = 0; i < ids.size(); ++i)
        keys[i] = ids[i] != 0 ? places[ids[i]] : keys[i];
}

/// A number for each row that orders it; NaN for unknown.
std::vector<double> sortKeys(const Catalog &catalog, const Rows &rows, const Field &field)
{
    std::vector<double> keys(rows.size(), NAN);
    std::vector<StringId> ids(rows.size(), 0);
    if (field.pooled) {
        std::ranges::transform(rows, ids.begin(),
                               [&](Row row) { return field.pooled({catalog, row}); });
        placeTexts(keys, ids, catalog.strings.size(), [&](StringId a, StringId b) {
            return compareNaturally(catalog.strings[a], catalog.strings[b]);
        });
        return keys;
    }
    StringPool texts;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const FieldValue value = field.computed({catalog, rows[i]});
        if (const auto *real = std::get_if<double>(&value))
            keys[i] = *real;
        else if (const auto *whole = std::get_if<std::int64_t>(&value))
            keys[i] = static_cast<double>(*whole);
        else if (const auto *string = std::get_if<QString>(&value))
            ids[i] = texts.intern(string->toStdString());
        else if (const auto *list = std::get_if<QStringList>(&value))
            ids[i] = texts.intern(list->join(' ').toStdString());
    }
    placeTexts(keys, ids, texts.size(),
               [&](StringId a, StringId b) { return texts[a].compare(texts[b]); });
    return keys;
}

} // namespace

FieldValue Field::valueOf(const Run &run) const
{
    return pooled ? text(run.catalog().strings[pooled(run)]) : computed(run);
}

std::span<const Field> runFields()
{
    return std::span(fields).first(fields.size() - 1);
}

const Field *fieldNamed(std::string_view key)
{
    const auto *found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : found;
}

void sortRows(const Catalog &catalog, Rows &rows, const Field &field, Qt::SortOrder order)
{
    const std::vector<double> keys = sortKeys(catalog, rows, field);
    std::vector<std::pair<double, Row>> keyed(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const double key = order == Qt::AscendingOrder ? keys[i] : -keys[i];
        keyed[i] = {std::isnan(key) ? INFINITY : key, rows[i]};
    }
    std::ranges::stable_sort(keyed, {}, &std::pair<double, Row>::first);
    std::ranges::transform(keyed, rows.begin(), &std::pair<double, Row>::second);
}

} // namespace ks
