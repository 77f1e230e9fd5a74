// Files as people really save them, and files past the limits.

#include "models/base/format.h"
#include "models/import/limits.h"
#include "models/rerun/open_collection.h"
#include "models/store/export/yaml_writer.h"
#include "tests/support/files.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace ks;
using namespace ks::test;

namespace {

QMap<QString, QByteArray> cleanFiles()
{
    QMap<QString, QByteArray> files;
    for (const char *name :
         {"nvbench.json", "google-benchmark.json", "liger.csv", "flashinfer/traces/gemm.jsonl",
          "kernelbench/baseline_time_torch.json", "kernelbench/trial_level1/eval_results.json"})
        files[name] = readFile(samplePathOf(name));
    const nlohmann::json run = bundle("größe", 10);
    files["lines"] = jsonLines({run, bundle("b", 20)});
    files["record"] = QByteArray::fromStdString(siteRecordOf(run).dump(2));
    files["yaml"] = QByteArray::fromStdString(toYaml(run));
    files["page"] = pageOf(run, 1);
    files["html"] = htmlPageOf(run, 1);
    return files;
}

QByteArray encoded(const QByteArray &utf8, QStringConverter::Encoding encoding)
{
    return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(QString(utf8));
}

QMap<QString, QByteArray> resavings(const QByteArray &clean)
{
    return {{"a byte-order mark", "\xef\xbb\xbf" + clean},
            {"UTF-16 LE", encoded(clean, QStringConverter::Utf16LE)},
            {"UTF-16 BE, packed", packedBy("gzip", encoded(clean, QStringConverter::Utf16BE))},
            {"CRLF", QByteArray(clean).replace("\n", "\r\n")},
            {"CR", QByteArray(clean).replace("\n", "\r")},
            {"blank lines", "\n \n" + QByteArray(clean).replace("\n", "\n\n")},
            {"zstd", packedBy("zstd", clean)},
            {"a fence",
             "Here you are:\n\n```sh\n./bench\n```\n\n```json\n" + clean + "\n```\n[Thanks]\n"}};
}

/// With semicolons and decimal commas.
QByteArray asGermanTable(const QByteArray &table)
{
    return QString(table)
        .replace(QRegularExpression(",(?! )"), ";")
        .replace(QRegularExpression(R"((?<=;\d)\.(?=\d+;))"), ",")
        .toUtf8();
}

bool hasOnlyNotes(const Catalog &catalog)
{
    return std::ranges::all_of(catalog.diagnostics,
                               [](const Diagnostic &p) { return p.severity == Severity::Note; });
}

} // namespace

class ResavedTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormatOutlastsEveryWayOfSaving()
    {
        const QMap<QString, QByteArray> files = cleanFiles();
        for (const auto &[format, clean] : files.asKeyValueRange()) {
            const QString expected = listingOf(*load(clean));
            QVERIFY2(!expected.isEmpty(), qPrintable(format));
            const QMap<QString, QByteArray> saved = resavings(clean);
            for (const auto &[way, content] : saved.asKeyValueRange()) {
                const CatalogPtr catalog = load(content);
                QVERIFY2(listingOf(*catalog) == expected && hasOnlyNotes(*catalog),
                         qPrintable(format + ", " + way + ": " + diagnosticsOf(*catalog)));
            }
        }
    }

    void anUndecodableByteIsNamedAndCostsNoFigure()
    {
        const auto figuresOf = [](const Catalog &catalog) {
            QStringList figures;
            for (Row row = 0; row < catalog.size(); ++row)
                figures << formatMeasurement(Run(catalog, row).measurement());
            return figures;
        };
        QMap<QString, QByteArray> files = cleanFiles();
        files["liger.csv"].replace(",ms,", ",µs,").replace(",4096", ",4\u00a0096");
        files["nvbench.json"].replace("\n ", "\n\u00a0");
        for (const auto &[format, clean] : files.asKeyValueRange()) {
            const QByteArray windows = QString(clean).replace(u'…', QChar(0x85)).toLatin1();
            const CatalogPtr catalog = load(windows);
            QVERIFY2(figuresOf(*catalog) == figuresOf(*load(clean)),
                     qPrintable(format + diagnosticsOf(*catalog)));
            const auto odd =
                std::ranges::find_if(windows, [](char c) { return static_cast<uchar>(c) > 127; });
            if (odd != windows.end()) {
                VERIFY_CONTAINS(diagnosticsOf(*catalog),
                                QString(":%1: warning: a byte here is not UTF-8")
                                    .arg(1 + std::count(windows.begin(), odd, '\n')));
            }
        }
    }

    void aFlippedBitInAPackedFileIsAnError()
    {
        for (const char *packer : {"gzip", "zstd"}) {
            QByteArray packed = packedBy(packer, jsonLines({bundle("a", 10)}));
            // Within the checksum, so that nothing else can notice it.
            char &byte = packed[packed.size() - (packer[0] == 'g' ? 6 : 2)];
            byte = static_cast<char>(byte + 1);
            VERIFY_CONTAINS(diagnosticsOf(*load(packed)), "the compressed data is damaged");
        }
    }

    void aSpreadsheetsTableGivesTheSameRuns_data()
    {
        const QByteArray clean = readFile(samplePathOf("liger.csv"));
        const QByteArray german = asGermanTable(clean);
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("semicolons and decimal commas") << german;
        QTest::newRow("title and empty rows")
            << "sep=;\nNightly results;;;\n;;;\n" + german + ";;;;\n";
        QTest::newRow("thousands")
            << QByteArray(german).replace("1500", "1.500").replace(";4096", ";4.096");
        QTest::newRow("quoted thousands") << QByteArray(clean).replace(",4096", R"(,"4,096.00")");
        QTest::newRow("tabs") << QByteArray(german).replace(';', '\t');
        QTest::newRow("padding")
            << QByteArray(clean).replace("\n", ",,\n").replace("kernel_name", " Kernel Name");
        QTest::newRow("day first")
            << QByteArray(german).replace("2026-01-23", "23.01.2026").replace(":00;", ";");
        QTest::newRow("month first")
            << QByteArray(clean).replace("2026-01-23", "1/23/26").replace(":00,", " AM,");
        QTest::newRow("joined") << clean + clean;
    }

    void aSpreadsheetsTableGivesTheSameRuns()
    {
        QFETCH(QByteArray, content);
        const CatalogPtr catalog = load(content);
        QVERIFY2(hasOnlyNotes(*catalog), qPrintable(diagnosticsOf(*catalog)));
        QCOMPARE(listingOf(*catalog), listingOf(*load(readFile(samplePathOf("liger.csv")))));
    }

    void anAmbiguousCellIsNotGuessed()
    {
        const QByteArrayList lines = asGermanTable(readFile(samplePathOf("liger.csv"))).split('\n');
        const CatalogPtr number =
            load(lines[0] + '\n' + QByteArray(lines[2]).replace("1500", "1.500"));
        VERIFY_CONTAINS(diagnosticsOf(*number), ":2: error: y_value_50: 1.500 may be 1.5 or 1500");
        QCOMPARE(number->size(), 0);
        const CatalogPtr size = load(
            lines[0] + '\n' + QByteArray(lines[2]).replace("1500", "1.5").replace("4096", "4.096"));
        VERIFY_CONTAINS(diagnosticsOf(*size), ":2: error: x_value: 4.096 may be 4.096 or 4096");
        const CatalogPtr date =
            load(lines[0] + '\n' + QByteArray(lines[2]).replace("2026-01-23", "01/02/2026"));
        VERIFY_CONTAINS(diagnosticsOf(*date), "day and month could be either way round");
        QCOMPARE(Run(*date, 0).observedMs(), 0);
    }

    void aCutCostsOnlyWhatItTouches_data()
    {
        QTest::addColumn<QByteArray>("cutAt");
        QTest::addColumn<int>("runs");
        QTest::newRow("lines") << QByteArray(R"("mean":20)") << 1;
        QTest::newRow("liger.csv") << QByteArray("125,nan") << 3;
        QTest::newRow("nvbench.json") << QByteArray("slow here") << 1;
        QTest::newRow("google-benchmark.json") << QByteArray("25, \"time_unit") << 3;
        QTest::newRow("flashinfer/traces/gemm.jsonl") << QByteArray("off by one") << 2;
        QTest::newRow("kernelbench/baseline_time_torch.json") << QByteArray("3_Batched") << 2;
        QTest::newRow("kernelbench/trial_level1/eval_results.json") << QByteArray("\"std\"") << 2;
    }

    void aCutCostsOnlyWhatItTouches()
    {
        QFETCH(QByteArray, cutAt);
        const QByteArray clean = cleanFiles()[QTest::currentDataTag()];
        const QByteArray cut = clean.left(clean.indexOf(cutAt));
        const CatalogPtr catalog = load(cut);
        QTEST(static_cast<int>(catalog->size()), "runs");
        VERIFY_CONTAINS(diagnosticsOf(*catalog),
                        QString(":%1: warning: the").arg(cut.count('\n') + 1));
        QVERIFY(!diagnosticsOf(*catalog).contains("error") && !catalog->files[0].failed);
        QVERIFY(load(clean.left(30))->files[0].failed);
    }

    void conflictMarkersCostOnlyTheirLines()
    {
        const QMap<QString, QByteArray> files = cleanFiles();
        for (const auto &[format, clean] : files.asKeyValueRange()) {
            QByteArrayList lines = clean.split('\n');
            lines.insert(2, ">>>>>>> theirs");
            lines.insert(1, "=======");
            lines.insert(0, "<<<<<<< HEAD");
            const CatalogPtr catalog = load(lines.join('\n'));
            QVERIFY2(diagnosticsOf(*catalog).count("warning: a merge-conflict marker") == 3 &&
                         !diagnosticsOf(*catalog).contains("error") &&
                         listingOf(*catalog) == listingOf(*load(clean)),
                     qPrintable(format + ": " + diagnosticsOf(*catalog)));
        }
    }

    void aBrokenYamlDocumentCostsOnlyItself()
    {
        const QByteArray first = QByteArray::fromStdString(toYaml(bundle("a", 10)));
        const CatalogPtr catalog =
            load(first + "---\nrun: a: b\n---\n" +
                 QByteArray::fromStdString(toYaml(bundle("b", 20)) + "---\n" +
                                           toYaml(bundle("c", 1, {{"status", 5}}))));
        QCOMPARE(catalog->size(), 2);
        const QByteArrayList lines = readFile(catalog->files[0].path).split('\n');
        QCOMPARE(catalog->diagnostics.size(), 2);
        QCOMPARE(lines[catalog->diagnostics[0].line - 1], "run: a: b");
        QCOMPARE(lines[catalog->diagnostics[1].line - 1].trimmed(), "status: 5");
    }

    void aFilePastALimitIsRefused_data()
    {
        const QByteArray run = jsonLines({bundle("a", 10)});
        const auto packed = [&](const QByteArray &start, char filler, int mebibytes) {
            return packedBy("zstd", start) +
                   packedBy("zstd", QByteArray(limits::mebibyte, filler)).repeated(mebibytes);
        };
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("longer than 128 MiB") << packed(run, 'x', 4096);
        QTest::newRow("nested 128 levels deep") << run + QByteArray("{\"a\":[").repeated(50'000);
        QTest::newRow("over 100,000 records") << run + QByteArray("{}\n").repeated(110'000);
        const QByteArray yaml = QByteArray::fromStdString(toYaml(bundle("a", 10))) + "---\n";
        QTest::newRow("longer than 1 MiB of YAML") << packed(yaml + "a: ", 'x', 2);
    }

    void aFilePastALimitIsRefused()
    {
        QFETCH(QByteArray, content);
        const CatalogPtr catalog = load(content);
        VERIFY_CONTAINS(diagnosticsOf(*catalog).right(1000), QTest::currentDataTag());
        QCOMPARE(catalog->size(), 1);
        QVERIFY(std::ssize(catalog->diagnostics) <= limits::messagesListed + 2);
    }

    void aFileThatUnpacksWithoutEndIsRefused()
    {
        const CatalogPtr catalog = Folder().open(
            packedBy("zstd", "{}\n") +
            packedBy("zstd", "{}" + QByteArray(limits::mebibyte, ' ') + '\n').repeated(4096));
        VERIFY_CONTAINS(diagnosticsOf(*catalog), "unpacks to over 256 MiB");
    }

private:
    /// Under a name that says nothing about the format.
    CatalogPtr load(const QByteArray &content) const
    {
        return loadCatalog({m_folder.write("level1/input", content)});
    }

    Folder m_folder;
};

ADD_SUITE(ResavedTest, QCoreApplication)
#include "tst_resaved.moc"
