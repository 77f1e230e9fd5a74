// An export neither gives anything away nor costs a file.

#include "tests/support/cases.h"
#include "tests/support/suite.h"

#include "models/base/anonymous.h"
#include "models/store/cache/collection_cache.h"

#include <QDir>
#include <QRegularExpression>

using namespace ks;
using namespace ks::test;
using nlohmann::json;

class ExportsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void noFormatHoldsANameOrAFolder()
    {
        for (const QString ending : {"jsonl", "yaml", "csv", "md", "json", "html"}) {
            const QString path = m_folder.path("shared." + ending);
            QCOMPARE(kernelscope({"export", casePath("private"), "--to", path, "--query",
                                  "-/home/someuser/secret"})
                         .status,
                     0);
            const QByteArray text = readFile(path);
            VERIFY_CONTAINS(text, "/a.bin");
            QVERIFY2(!text.contains("someuser") && !text.contains("secret"), qPrintable(ending));
        }
    }

    void aFailureIsStillShownHere()
    {
        const QString id = QString::fromStdString(
            eachOf({"list", casePath("private"), "--query", "standard"}, "digest")[0]);
        VERIFY_CONTAINS(kernelscope({"show", casePath("private"), "--run", id}).out, "bad launch");
    }

    void aHostsHashDependsOnASecret()
    {
        const QStringList list = {"list", casePath("private/path-axis.json")};
        const json mine = eachOf(list, "digest");
        COMPARE_JSON(eachOf(list, "digest"), mine);
        QCOMPARE(QFile::permissions(secretFile()) & (QFile::ReadGroup | QFile::ReadOther), 0);
        QVERIFY(QFile::remove(secretFile()));
        QVERIFY(eachOf(list, "digest") != mine);
    }

    void noFormatHoldsTheNameOfAFile()
    {
        const QString trace = casePath("profiles/buildbox_4242.1793588400.pt.trace.json");
        for (const QString ending : {"jsonl", "yaml", "csv", "md", "json", "html"}) {
            const QString path = m_folder.path("trace." + ending);
            QCOMPARE(
                kernelscope({"export", trace, "--to", path, "--query", "file:buildbox"}).status, 0);
            VERIFY_CONTAINS(readFile(path), "blend");
            QVERIFY2(!readFile(path).contains("buildbox"), qPrintable(ending));
        }
    }

    void noFormatHoldsARawControlCharacter()
    {
        const QString input = m_folder.write("odd.json", nightlyResult(1, {{"a\u009b2J"
                                                                            "\xe2\x80\xae"
                                                                            "b\xe2\x80\xac",
                                                                            100}}));
        for (const QString ending : {"jsonl", "yaml", "csv", "md", "json", "html"}) {
            const QString path = m_folder.path("printable." + ending);
            QCOMPARE(kernelscope({"export", input, "--to", path}).status, 0);
            QVERIFY2(!QString(readFile(path)).contains(QRegularExpression(R"([\x{9b}\x{202e}])")),
                     qPrintable(ending));
        }
        COMPARE_JSON(eachOf({"list", m_folder.path("printable.jsonl")}, "digest"),
                     eachOf({"list", input}, "digest"));
    }

    void theCacheGoesWithTheSecret()
    {
        std::map<std::string, double> many;
        for (int size = 0; size < 2000; ++size)
            many["a/" + std::to_string(size)] = 100;
        const QStringList list = {"list", m_folder.write("many.json", nightlyResult(1, many)),
                                  "--limit", "1"};
        const json first = eachOf(list, "digest");
        QVERIFY(!QDir(CollectionCache::folder()).isEmpty());
        writeFile(secretFile(), "another");
        QVERIFY(eachOf(list, "digest") != first);
    }

    void anOrdinaryWordIsNobodysName()
    {
        for (const char *name : {"root", "max"}) {
            const ScopedVariable user("USER", name);
            QCOMPARE(withoutIdentity("square_root.py max_pool.py"), "square_root.py max_pool.py");
        }
    }

    void homeFoldersAreKnownOnEverySystem()
    {
        for (const auto &[given, expected] : std::initializer_list<std::pair<QString, QString>>{
                 {"file:/home/a.b/x", "file:~/x"},
                 {"/Users/ab/x /home/123/y", "~/x ~/y"},
                 {"/mnt/home/ab", "~"},
                 {"GET/Users/list", "GET/Users/list"},
                 {"load/home/ab/a.bin", "load~/a.bin"},
                 {R"(C:\Users\Some One\x)", R"(~\x)"},
                 {R"(c:\\users\\ab\\x)", R"(~\\x)"},
                 {"D:/Users/Some One/x", "~/x"},
                 {"route/home/8", "route/home/8"},
                 {"tree/root/8", "tree/root/8"}})
            QCOMPARE(withoutHomes(given), expected);
        QCOMPARE(withoutPaths("see https://a.test/b/c, /opt/x/y and "
                              R"(E:\work\y or \\box\share 1/2)"),
                 "see https://a.test/b/c, … and … or … 1/2");
    }

    void noAbsolutePathStaysInAName()
    {
        QSet<QString> names;
        for (const QString path : {"/home/cs/ann/a.bin", "/scratch/ann", "/u/ann/a.bin",
                                   "~ann/a.bin", "/Users/Bo ann/a.bin", R"(D:\work\ann\a.bin)",
                                   R"(\\ann\share\a.bin)", R"(C:\Users\O'ann\b.bin)"}) {
            for (const QString before : {"", "file:", "load/", "File="}) {
                const QString name = withoutFolders(before + path);
                QVERIFY2(!name.contains("ann") && name.startsWith(before), qPrintable(name));
                QCOMPARE(withoutFolders(name), name);
                names << name;
            }
        }
        QCOMPARE(names.size(), 32);
        for (const QString plain : {"a/b/8", "I / O", "f<int>/8", "f(x)/y", "https://a.test/b"})
            QCOMPARE(withoutFolders(plain), plain);
    }

    void aDamagedInputOrAConfigurationCostsNoFile()
    {
        const QString good = m_folder.write("good.jsonl", "good");
        QCOMPARE(kernelscope({"export", casePath("gate/cut.json"), "--to", good}).status, 1);
        QCOMPARE(readFile(good), "good");
        const QString configuration = m_folder.write("a_level1/config.yaml", "precision: bf16");
        const QString results = m_folder.write(
            "a_level1/e.json", readFile(casePath("score/run_level1/eval_results.json")));
        VERIFY_CONTAINS(kernelscope({"export", results, "--to", configuration}).errors,
                        "files that were read");
    }

    void anInputIsNeverReplaced()
    {
        const QByteArray content = readFile(casePath("gate/before.json"));
        const QString input = m_folder.write("in/before.json", content);
        QVERIFY(QFile::link(input, m_folder.path("link.json")));
        for (const QString &source : {input, m_folder.path("in")}) {
            for (const QString &target :
                 {input, m_folder.path("link.json"), m_folder.path("in/../in/before.json")}) {
                const Output output = kernelscope({"export", source, "--to", target});
                QCOMPARE(output.status, 1);
                VERIFY_CONTAINS(output.errors, "is one of the files that were read");
            }
        }
        QCOMPARE(readFile(input), content);
        // A table in the folder is no input, so it can be written again.
        for (int time = 0; time < 2; ++time)
            QCOMPARE(kernelscope({"export", m_folder.path("in"), "--to", m_folder.path("in/a.md")})
                         .status,
                     0);
    }

    void aQueryThatFindsNothingLeavesTheFile()
    {
        for (const QString name : {"kept.csv", "kept.jsonl", "kept.html"}) {
            const QString path = m_folder.write(name, "good");
            QCOMPARE(kernelscope(
                         {"export", casePath("gate/before.json"), "--query", "none", "--to", path})
                         .status,
                     1);
            QCOMPARE(readFile(path), "good");
        }
    }

    void aBadReportPathIsRefusedBeforeTheReruns()
    {
        const QByteArray content = jsonLines({gemmReport("a", 8, 1000)});
        const QString input = m_folder.write("runs.json", content);
        QVERIFY(QDir().mkpath(m_folder.path("folder.csv")));
        for (const QString &report :
             {input, m_folder.path("missing/a.csv"), m_folder.path("folder.csv")}) {
            const Output output = kernelscope(
                {"rerun", input, "--query", "gemm", "--device", "cpu", "--report", report});
            QCOMPARE(output.status, 1);
            VERIFY_CONTAINS(output.errors, report);
            QVERIFY(!output.errors.contains("Running"));
        }
        QCOMPARE(readFile(input), content);
    }

    void aSubmissionHasDistinctSlugsAndNamedProjects()
    {
        QByteArray table = readFile(casePath("pairs/appended-before.csv"));
        const QByteArray row = table.split('\n')[1] + '\n';
        // Operations of one title, and titles that differ only after a slug's 100 characters.
        table += QByteArray(row).replace(",T,", ",N,").replace(",liger,", ",mine,");
        for (const char *last : {"a", "b"})
            table += QByteArray(row).replace("swiglu", QByteArray(120, 'x') + last);
        const QString path = m_folder.path("bundle.yaml");
        QCOMPARE(kernelscope({"export", m_folder.write("t.csv", table), "--to", path}).status, 0);
        const QString text = readFile(path);
        QSet<QString> slugs;
        for (const QRegularExpressionMatch &match :
             QRegularExpression("\\bname: \"?((?:swiglu|xxx)[a-z0-9-]*)")
                 .globalMatch(text.section("\noperations:", 1).section("\nworkloads:", 0, 0)))
            slugs << match.captured(1).left(100);
        QCOMPARE(slugs.size(), 4);
        const QString projects = text.section("\noperations:", 0, 0);
        VERIFY_CONTAINS(projects, "Liger-Kernel");
        VERIFY_CONTAINS(projects, "mine");
        QVERIFY(!projects.contains("unknown"));

        for (int size = 1; size < 300; ++size)
            table += QByteArray(row).replace("4096", QByteArray::number(size));
        VERIFY_CONTAINS(
            kernelscope({"export", m_folder.write("t.csv", table), "--to", path}).errors,
            "KernelIndex takes 262,144 at most");
    }

private:
    Folder m_folder;
};

ADD_SUITE(ExportsTest, QCoreApplication)
#include "tst_exports.moc"
