// What must hold for any input, tried on seeded random ones and on all that the fuzzers found.

#include "models/catalog/query/key_sort.h"
#include "models/manifest/scalars.h"
#include "models/rerun/open_collection.h"

#include "models/import/collect/raw_samples.h"
#include "models/manifest/manifest.h"
#include "models/store/export/manifest_export.h"
#include "tests/fuzz/targets.h"
#include "tests/support/files.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <numeric>
#include <random>

using namespace ks;
using namespace ks::test;
using nlohmann::json;
using nlohmann::ordered_json;

namespace {

class Dice {
public:
    explicit Dice(unsigned seed) : m_random(seed) {}

    int below(int count) { return static_cast<int>(m_random() % count); }

    std::string text()
    {
        static const std::vector<std::string> parts = {
            "a",      "B",      " ",  "\"", "\\", "\n", "\x01", "\x7f", "é",
            "\u2028", "\ufb33", "😀", ": ", "#",  "-",  "1",    "null", "'"};
        std::string result;
        for (int i = below(5); i > 0; --i)
            result += parts[below(static_cast<int>(parts.size()))];
        return result;
    }

    json value(int depth)
    {
        const int kind = below(depth > 0 ? 8 : 5);
        if (kind < 5)
            return std::array<json, 5>{nullptr, below(2) == 0, below(2000) - 1000,
                                       std::ldexp(below(1 << 30) - (1 << 29), below(200) - 120),
                                       text()}[kind];
        json container = kind == 5 ? json::array() : json::object();
        for (int i = below(5); i > 0; --i)
            (kind == 5 ? container.emplace_back() : container[text()]) = value(depth - 1);
        return container;
    }

    template <typename List> List shuffled(List list)
    {
        for (auto i = static_cast<int>(list.size()); i > 1; --i)
            std::swap(list[i - 1], list[below(i)]);
        return list;
    }

    /// The same value with its keys in another order, and whole numbers as fractions.
    ordered_json respelled(const json &value)
    {
        if (value.is_number_integer())
            return value.get<double>();
        if (!value.is_structured())
            return value;
        ordered_json result = value.is_array() ? ordered_json::array() : ordered_json::object();
        std::vector<std::string> keys;
        for (const auto &item : value.items()) {
            if (value.is_array())
                result.push_back(respelled(item.value()));
            else
                keys.push_back(item.key());
        }
        for (const std::string &key : shuffled(keys))
            result[key] = respelled(value[key]);
        return result;
    }

    std::vector<json> runs(int count)
    {
        std::vector<json> all;
        for (int i = 0; i < count; ++i) {
            json &run = all.emplace_back(
                gemmReport("k" + std::to_string(below(9)) + text(), 1 + below(3), 1000 + below(6)));
            run["run"]["spec"]["status"] = below(6) == 0 ? "timeout" : "passed";
            run["run"]["spec"]["sourceNative"]["metrics"]["x"] =
                std::ldexp(below(1000), below(80) - 40);
            run["run"]["metadata"]["labels"]["note"] = text();
        }
        return all;
    }

private:
    std::mt19937 m_random;
};

std::string canonicalOf(const std::string &text)
{
    JsonParser parser;
    return canonicalJson(parser.parse(text));
}

bool keysAreInUtf16Order(const ordered_json &value)
{
    QStringList keys;
    for (const auto &item : value.items()) {
        if (value.is_object())
            keys << QString::fromStdString(item.key());
        if (value.is_structured() && !keysAreInUtf16Order(item.value()))
            return false;
    }
    return std::ranges::is_sorted(keys);
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void canonicalJsonKeepsTheValueAndForgetsItsSpelling()
    {
        Dice dice(1);
        for (int i = 0; i < 500; ++i) {
            const json value = {{"v", dice.value(4)}};
            const std::string canonical = canonicalOf(value.dump());
            QVERIFY2(json::parse(canonical) == value, canonical.c_str());
            QVERIFY2(keysAreInUtf16Order(ordered_json::parse(canonical)), canonical.c_str());
            QCOMPARE(canonicalOf(canonical), canonical);
            QCOMPARE(canonicalOf(dice.respelled(value).dump(i % 3, '\t', i % 2 == 0)), canonical);
        }
    }

    void theQuickSortOfKeysIsAStableSort()
    {
        Dice dice(2);
        // The last is split among threads.
        for (const auto &[count, kinds] :
             {std::pair(0, 6), {1, 6}, {500, 1}, {500, 3}, {500, 4}, {70'000, 6}}) {
            std::vector<double> keys(count);
            for (double &key : keys)
                key = std::array<double, 6>{
                    NAN,
                    0.0 * (dice.below(2) - 1),
                    dice.below(9) - 4.0,
                    1e12 + dice.below(9999),
                    1e300 * dice.below(3),
                    std::ldexp(dice.below(99), dice.below(400) - 300)}[dice.below(kinds)];
            for (const Qt::SortOrder order : {Qt::AscendingOrder, Qt::DescendingOrder}) {
                Rows rows(count);
                std::iota(rows.begin(), rows.end(), 0);
                Rows expected = rows;
                std::ranges::sort(expected, {}, [&](Row row) {
                    const double key = order == Qt::AscendingOrder ? keys[row] : -keys[row];
                    return std::pair(std::isnan(key) ? HUGE_VAL : key, row);
                });
                sortByKeys(rows, keys, order);
                QVERIFY(rows == expected);
            }
        }
    }

    void aPoolFindsAWordInTheTextsThatHoldIt()
    {
        Dice dice(3);
        StringPool pool;
        for (int i = 0; i < 2000; ++i)
            pool.add(dice.text() + dice.text());
        for (int i = 0; i < 60; ++i) {
            const QByteArray word = QByteArray::fromStdString(dice.text()).toUpper();
            const std::vector<std::uint8_t> holds = pool.holding(word.toStdString());
            for (StringId id = 0; id < pool.size(); ++id)
                QCOMPARE(holds[id] != 0,
                         QByteArrayView(pool[id]).toByteArray().toUpper().contains(word));
        }
    }

    void aTimeIsReadAsQtReadsIt()
    {
        Dice dice(4);
        for (int i = 0; i < 2000; ++i) {
            const QString text =
                QString::asprintf("%04d-%02d-%02dT%02d:%02d:%02d%sZ", 1890 + dice.below(250),
                                  dice.below(14), dice.below(33), dice.below(25), dice.below(61),
                                  dice.below(61), i % 2 == 0 ? ".087" : "");
            const QDateTime time = QDateTime::fromString(text, Qt::ISODateWithMs);
            QCOMPARE(timestampMs(text.toStdString()).value_or(-1),
                     time.isValid() ? time.toMSecsSinceEpoch() : -1);
        }
    }

    void anExportOpensAsTheSameRuns()
    {
        for (unsigned seed = 0; seed < 6; ++seed) {
            const Folder folder;
            Dice dice(seed);
            const CatalogPtr first = loadCatalog(
                {folder.write("in", jsonLines(dice.runs(12))), samplePathOf("flashinfer"),
                 samplePathOf(seed % 2 == 0 ? "liger.csv" : "google-benchmark.json")});
            const QString path =
                folder.path(std::array{"out.jsonl", "out.jsonl.zst", "out.yaml"}[seed % 3]);
            QStringList remarks;
            QCOMPARE(path.endsWith("yaml")
                         ? exportSubmission(path, *first, first->order, remarks)
                         : exportManifestLines(path, *first, first->order, remarks),
                     "");
            const CatalogPtr second = loadCatalog({path});
            QCOMPARE(diagnosticsOf(*second), "");
            QCOMPARE(listingOf(*second).split(' '), listingOf(*first).split(' '));
            for (Row place = 0; place < first->size(); ++place) {
                const Run before(*first, first->order[place]);
                const Run after(*second, second->order[place]);
                QCOMPARE(after.manifestText(), before.manifestText());
                QCOMPARE(rawSamplesOrNone(after), rawSamplesOrNone(before));
                QVERIFY(path.endsWith("yaml") || after.referenceCode() == before.referenceCode());
            }
        }
    }

    void noOrderOfFilesOrLinesChangesARank()
    {
        Dice dice(7);
        std::vector<json> manifests;
        for (const json &run : dice.runs(40))
            manifests.insert(manifests.end(), run.begin(), run.end());
        QString expected;
        for (int round = 0; round < 8; ++round) {
            const Folder folder;
            std::vector<std::vector<json>> files(1 + dice.below(5), {manifests.front()});
            for (const json &manifest : dice.shuffled(manifests))
                files[dice.below(static_cast<int>(files.size()))].push_back(manifest);
            QStringList paths = {samplePathOf("liger.csv"), samplePathOf("flashinfer"),
                                 samplePathOf("kernelbench")};
            for (const std::vector<json> &file : files)
                paths << folder.write(QString::number(paths.size()), jsonLines(file));
            const QString listing = listingOf(*loadCatalog(dice.shuffled(paths)));
            QVERIFY(listing.count('\n') > 50);
            if (round == 0)
                expected = listing;
            QCOMPARE(listing, expected);
        }
    }

    void theFuzzersSeedsAndFindingsHoldTheirInvariants()
    {
        int inputs = 0;
        for (const fuzz::Target &target : fuzz::targets()) {
            for (const char *folder : {"tests/fuzz/seeds/", "tests/fuzz/findings/"}) {
                for (QDirIterator files(sourcePath(QString(folder) + target.name), QDir::Files);
                     files.hasNext(); ++inputs) {
                    const QString path = files.next();
                    QVERIFY2(target.holdsFor(readFile(path).toStdString()), qPrintable(path));
                }
            }
        }
        QVERIFY(inputs > 0);
    }
};

ADD_SUITE(PropertiesTest, QCoreApplication)
#include "tst_properties.moc"
