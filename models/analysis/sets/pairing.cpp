#include "models/analysis/sets/pairing.h"

#include "models/analysis/recency.h"
#include "models/base/text.h"
#include "models/catalog/storage/text_order.h"
#include "models/import/problem_set.h"
#include "models/manifest/writing.h"

#include <algorithm>
#include <map>
#include <set>

namespace ks {
namespace {

/// A run that was withdrawn counts as the earliest. After the dates, the files' names decide, in
/// which 10 follows 9, and then the place in the file.
bool isEarlier(const Run &one, const Run &other, bool byDate)
{
    const auto order = [&](const Run &run) {
        return std::pair(!run.flags().testAnyFlags(Flag::Retracted | Flag::Superseded),
                         byDate ? run.observedMs() : 0);
    };
    if (order(one) != order(other))
        return order(one) < order(other);
    const int files =
        compareNaturally(one.filePath().toStdString(), other.filePath().toStdString());
    return files != 0 ? files < 0 : one.row() < other.row();
}

/// An unranked run is chosen only if there is no ranked one.
bool isBetter(const Run &one, const Run &other)
{
    const auto order = [](const Run &run) {
        return std::tuple(run.rank() == 0, run.metric().key(), run.value().value_or(0),
                          run.digest());
    };
    return order(one) < order(other);
}

QString deviceOf(const Run &run)
{
    return run.text(run.environment().device);
}

std::ptrdiff_t countWhole(const std::vector<RunPair> &pairs)
{
    return std::ranges::count_if(
        pairs, [](const RunPair &pair) { return pair.baseline && pair.candidate; });
}

} // namespace

QString variantOf(const Run &run)
{
    if (const std::optional<PairingName> paired = pairingNameOf(run))
        return paired->variant;
    if (run.isProfiled())
        return run.text(run.implementation().revision);
    const std::string_view source = run.catalog().strings[run.source().slug];
    if (source != "nvbench" && source != "google-benchmark" && !source.ends_with("bench-trace"))
        return {};
    return toQString(run.manifest().benchmark);
}

QString implementationOf(const Run &run)
{
    if (const std::optional<PairingName> paired = pairingNameOf(run))
        return paired->implementation;
    if (run.isProfiled())
        return profiledImplementation;
    // The name is preferred to the digest, which changes with each revision of a kernel.
    const QString name = run.implementationName();
    return name.isEmpty() ? toQString(run.implementation().digest.toString()) : name;
}

void Pairing::pairFilesByName(const Catalog &baseline, const Catalog &candidate)
{
    const auto firstRunsOf = [](const Catalog &catalog) {
        std::map<QString, Digest> firsts;
        for (Row row = 0; row < catalog.size(); ++row) {
            if (row == 0 || catalog.runs.file[row] != catalog.runs.file[row - 1])
                firsts.emplace(Run(catalog, row).fileName(), catalog.runs.digest[row]);
        }
        return firsts;
    };
    if (&baseline == &candidate)
        return;
    const std::map<QString, Digest> before = firstRunsOf(baseline), after = firstRunsOf(candidate);
    const auto nameOf = &std::map<QString, Digest>::value_type::first;
    const bool hasSameNames = std::ranges::equal(before, after, {}, nameOf, nameOf);
    for (const auto &[name, first] : before) {
        // A file that is the same on both sides is an old night's: the baseline for newer ones.
        if (before.size() > 1 && after.contains(name) && (hasSameNames || after.at(name) != first))
            m_sharedFiles << name;
    }
}

QString Pairing::sharedFileOf(const Run &run) const
{
    return !m_sharedFiles.isEmpty() && m_sharedFiles.contains(run.fileName()) ? run.fileName()
                                                                              : QString();
}

std::vector<RunPair> Pairing::pair(const std::vector<Run> &baseline,
                                   const std::vector<Run> &candidate)
{
    const Entries before = latestOf(baseline);
    const Entries after = latestOf(candidate);
    std::vector<RunPair> pairs = pairSeries(before, after);
    if (countWhole(pairs) == 0 && !before.empty() && !after.empty())
        pairs = pairOthers(before, after);
    if (pairs.size() > 1)
        addDetails(pairs);
    return pairs;
}

Pairing::Key Pairing::seriesOf(const Entry &entry)
{
    return {entry.gpu, entry.implementation, entry.device, entry.protocol, entry.file};
}

Pairing::Entries Pairing::latestOf(const std::vector<Run> &runs)
{
    std::map<Key, Entries> series;
    for (const Run &run : runs) {
        const Entry entry{run,
                          run.gpu(),
                          deviceOf(run),
                          implementationOf(run),
                          run.protocol().digest,
                          variantOf(run),
                          sharedFileOf(run)};
        series[seriesOf(entry)].push_back(entry);
    }
    Entries latest;
    for (auto &[key, entries] : series) {
        const bool byDate = std::ranges::all_of(
            entries, [](const Entry &each) { return each.run.observedMs() != 0; });
        std::ranges::sort(entries, [&](const Entry &a, const Entry &b) {
            return isEarlier(a.run, b.run, byDate);
        });
        std::map<std::pair<Digest, QString>, const Entry *> last;
        for (const Entry &entry : entries)
            last[entry.setting()] = &entry;
        std::ranges::copy_if(entries, std::back_inserter(latest),
                             [&](const Entry &entry) { return last[entry.setting()] == &entry; });
    }
    leftOut.earlier += std::ssize(runs) - std::ssize(latest);
    return latest;
}

/// A new build changes a kernel's registers, and another user's secret changes a folder's
/// pseudonym. So the variants that only one side has are matched with each other in order of speed.
void Pairing::matchVariants(const Entries &baseline, Entries &candidate)
{
    const auto onlyIn = [](const Entries &own, const Entries &other) {
        std::map<QString, double> times;
        for (const Entry &entry : own)
            times[entry.variant] = entry.run.value().value_or(INFINITY);
        for (const Entry &entry : other)
            times.erase(entry.variant);
        std::vector<std::pair<QString, double>> sorted(times.begin(), times.end());
        std::ranges::stable_sort(sorted, {}, &std::pair<QString, double>::second);
        return sorted;
    };
    const auto gone = onlyIn(baseline, candidate), added = onlyIn(candidate, baseline);
    if (added.empty() || (gone.size() != added.size() && !candidate.front().run.isProfiled()))
        return;
    std::map<QString, QString> old;
    for (std::size_t i = 0; i < std::min(gone.size(), added.size()); ++i)
        old[added[i].first] = gone[i].first;
    for (Entry &entry : candidate)
        entry.variant = old.contains(entry.variant) ? old[entry.variant] : entry.variant;
}

/// Equal settings pair first. A new setting, as after an upgrade, is compared with the baseline's
/// latest run, and a setting that is gone with the latest run of the new ones.
void Pairing::pairSettings(const Entries &baseline, const Entries &candidate,
                           std::vector<RunPair> &pairs)
{
    // A run of the same variant is preferred. For a profiled kernel, no other variant will do.
    const auto latestFor = [](const Entry &own, const Entries &others) -> std::optional<Run> {
        const auto same =
            std::ranges::find(others.rbegin(), others.rend(), own.variant, &Entry::variant);
        if (same != others.rend())
            return same->run;
        return others.empty() || own.run.isProfiled() ? std::nullopt
                                                      : std::optional(others.back().run);
    };
    std::map<std::pair<Digest, QString>, Run> before;
    for (const Entry &entry : baseline)
        before.emplace(entry.setting(), entry.run);
    std::set<Row> partnered;
    Entries added;
    for (const Entry &entry : candidate) {
        RunPair &pair = pairs.emplace_back(RunPair{.candidate = entry.run});
        if (const auto same = before.find(entry.setting()); same != before.end()) {
            pair.baseline = same->second;
        } else {
            pair.baseline = latestFor(entry, baseline);
            added.push_back(entry);
        }
        if (pair.baseline)
            partnered.insert(pair.baseline->row());
    }
    for (const Entry &entry : baseline) {
        if (!partnered.contains(entry.run.row()))
            pairs.push_back({entry.run, latestFor(entry, added)});
    }
}

std::vector<RunPair> Pairing::pairSeries(const Entries &baseline, const Entries &candidate)
{
    std::map<Key, std::array<Entries, 2>> series;
    for (const Entry &entry : baseline)
        series[seriesOf(entry)][0].push_back(entry);
    for (const Entry &entry : candidate)
        series[seriesOf(entry)][1].push_back(entry);
    std::vector<RunPair> pairs;
    for (auto &[key, sides] : series) {
        matchVariants(sides[0], sides[1]);
        pairSettings(sides[0], sides[1], pairs);
    }
    return pairs;
}

std::vector<RunPair> Pairing::pairBest(const Entries &baseline, const Entries &candidate,
                                       KeyOf keyOf)
{
    std::map<Key, RunPair> byKey;
    const auto place = [&](const Entries &entries, std::optional<Run> RunPair::*side) {
        Rows rows;
        for (const Entry &entry : entries)
            rows.push_back(entry.run.row());
        rows = withoutOutdated(entries.front().run.catalog(), rows);
        std::ranges::sort(rows);
        for (const Entry &entry : entries) {
            if (!std::ranges::binary_search(rows, entry.run.row()))
                continue;
            std::optional<Run> &kept = byKey[keyOf(entry)].*side;
            if (!kept || isBetter(entry.run, *kept))
                kept = entry.run;
        }
    };
    place(baseline, &RunPair::baseline);
    place(candidate, &RunPair::candidate);
    std::vector<RunPair> pairs;
    pairs.reserve(byKey.size());
    for (const auto &entry : byKey)
        pairs.push_back(entry.second);
    return pairs;
}

std::vector<RunPair> Pairing::pairOthers(const Entries &baseline, const Entries &candidate)
{
    constexpr KeyOf byNameAlone = [](const Entry &e) {
        return Key{{}, e.implementation, {}, {}, {}};
    };
    constexpr std::array<KeyOf, 5> keys = {
        [](const Entry &e) { return Key{e.gpu, e.implementation, {}, {}, {}}; },
        [](const Entry &e) { return Key{e.gpu, {}, e.device, e.protocol, {}}; },
        [](const Entry &e) { return Key{e.gpu, {}, {}, {}, {}}; }, byNameAlone,
        [](const Entry &) { return Key{}; }};
    std::vector<RunPair> pairs;
    std::array<std::set<Row>, 2> paired;
    for (const KeyOf keyOf : keys) {
        pairs = pairBest(baseline, candidate, keyOf);
        paired = {};
        for (const RunPair &pair : pairs) {
            if (pair.baseline)
                paired[0].insert(pair.baseline->row());
            if (pair.candidate)
                paired[1].insert(pair.candidate->row());
        }
        // One entry that two leaderboards happen to share must not stand for both.
        const std::size_t needed =
            keyOf == byNameAlone ? std::min(paired[0].size(), paired[1].size()) : 1;
        if (std::cmp_greater_equal(countWhole(pairs), needed))
            break;
    }
    const auto leaveOut = [](const Entries &entries, const std::set<Row> &kept,
                             std::vector<Run> &rest) {
        for (const Entry &entry : entries) {
            if (!kept.contains(entry.run.row()))
                rest.push_back(entry.run);
        }
    };
    leaveOut(baseline, paired[0], leftOut.baseline);
    leaveOut(candidate, paired[1], leftOut.candidate);
    return pairs;
}

void Pairing::addDetails(std::vector<RunPair> &pairs) const
{
    std::map<std::array<QString, 2>, std::vector<std::pair<Run, QString *>>> alike;
    for (RunPair &pair : pairs) {
        if (const std::optional<Run> &run = pair.candidate ? pair.candidate : pair.baseline)
            alike[{run->gpu(), implementationOf(*run)}].emplace_back(*run, &pair.detail);
    }
    for (const auto &entry : alike) {
        std::set<QString> devices;
        std::set<Digest> protocols, environments;
        std::set<QString> variants, files;
        for (const auto &[run, detail] : entry.second) {
            devices.insert(deviceOf(run));
            protocols.insert(run.protocol().digest);
            environments.insert(run.environment().digest);
            variants.insert(variantOf(run));
            files.insert(sharedFileOf(run));
        }
        for (const auto &[run, detail] : entry.second) {
            QStringList parts;
            if (devices.size() > 1)
                parts << (!deviceOf(run).isEmpty()             ? deviceOf(run)
                          : devices.rbegin()->contains("rank") ? "rank 0"
                                                               : "device 0");
            if (protocols.size() > 1)
                parts << run.text(run.protocol().title).section(" · ", 1);
            if (variants.size() > 1 && !run.isProfiled())
                parts << variantOf(run);
            if (files.size() > 1 && parts.isEmpty())
                parts << sharedFileOf(run);
            parts.removeAll(QString());
            if (environments.size() > std::max(devices.size(), files.size()))
                parts << "environment " + toQString(run.environment().digest.toString())
                                              .mid(std::ssize(digestPrefix), 6);
            *detail = parts.join(", ");
        }
    }
}

} // namespace ks
