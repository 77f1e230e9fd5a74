// `fetch problems`, against a server on loopback that answers as GitHub and HuggingFace do.

#include "models/store/fetch/problems.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QDir>

using namespace ks;
using namespace ks::test;

class ProblemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        useFreshHome();
        qputenv("no_proxy", "127.0.0.1");
        m_site.answers.clear();
    }

    void anArchiveIsFollowedToItsHostAndUnpacked()
    {
        m_site.answers[archiveAddress()] = {"", 302, "Location: /codeload\r\n"};
        m_site.answers["/codeload"] = {archiveOfProblems()};
        QVERIFY(!findProblem(gpuModeBoards(), "demo/scale", {}));
        const Output output = fetch(gpuModeBoards());
        QVERIFY2(output.status == 0, qPrintable(output.errors));
        VERIFY_CONTAINS(output.errors, "Researcher Reciprocity License");
        const FoundProblem problem =
            findProblem(gpuModeBoards(), "demo/scale", {}).value_or(FoundProblem());
        QVERIFY(problem.wasFetched);
        QCOMPARE(problem.cases.size(), 2);
    }

    void aBadArchiveIsRefusedAndTheOldCopyStays()
    {
        const QByteArray right = archiveOfProblems();
        m_site.answers[archiveAddress()] = {right};
        QCOMPARE(fetch(gpuModeBoards()).status, 0);
        const QString outside = m_folder.path("outside");
        const std::vector<std::pair<WebServer::Answer, const char *>> answers = {
            {{"gone", 404}, "answered 404"},
            {{"", 429}, "too many requests"},
            {{right, 200, {}, 100}, "closed before the file was whole"},
            {{right.left(right.size() / 2)}, "archive"},
            {{"<html>"}, "archive"},
            {{archiveOf("add('top/other/file')")}, "the archive has no folder problems"},
            {{archiveOf("add('top/../../../../escaped')")}, "leads outside"},
            {{archiveOf("add('" + outside + "')")}, "leads outside"},
            {{archiveOf("add('top/problems/large', (64 << 20) + 1)")}, "64 MiB"},
            {{archiveOf("for n in range(9): add(f'top/problems/{n}', 60 << 20)")}, "512 MiB"}};
        for (const auto &[answer, message] : answers) {
            m_site.answers[archiveAddress()] = answer;
            const Output output = fetch(gpuModeBoards());
            VERIFY_CONTAINS(output.errors, message);
            VERIFY_CONTAINS(output.errors, "The copy from before is kept.");
            QCOMPARE(output.status, 1);
            QVERIFY(findProblem(gpuModeBoards(), "demo/scale", {}));
            QCOMPARE(QDir(fetchedFolderOf(gpuModeBoards()) + "/..")
                         .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)
                         .size(),
                     1);
            QVERIFY(!exists(outside));
        }
    }

    void aLinkInAnArchiveIsNotFollowed()
    {
        QDir().mkpath(m_folder.path("target"));
        m_site.answers[archiveAddress()] = {archiveOf("add('top/problems/link', link='" +
                                                      m_folder.path("target") +
                                                      "'); add('top/problems/link/file')")};
        VERIFY_CONTAINS(fetch(gpuModeBoards()).errors, "link leads outside");
        QVERIFY(QDir(m_folder.path("target")).isEmpty());
    }

    void aDatasetIsListedPageByPageAndChecked()
    {
        const ProblemSet &set = flashInferBench();
        const Publication publication = set.publication();
        const QString tree =
            "/api/datasets/" + publication.repository + "/tree/" + publication.revision;
        const auto listed = [&](const QString &path) {
            const QByteArray content = readFile(problemsOf(BoardEntry::FlashInfer) + '/' + path);
            m_site.answers[filesOf(set) + path] = {content};
            const QByteArray blob = "blob " + QByteArray::number(content.size()) + '\0' + content;
            const nlohmann::json entry = {
                {"type", "file"},
                {"path", path.toStdString()},
                {"oid",
                 QCryptographicHash::hash(blob, QCryptographicHash::Sha1).toHex().toStdString()}};
            return '[' + QByteArray::fromStdString(entry.dump()) + ']';
        };
        const QString definition = "definitions/gather/pick_rows.json";
        m_site.answers[tree + "/definitions"] = {
            R"([{"type": "directory", "path": "definitions/gather"}])", 200,
            "Link: <" + m_site.url("/more").toUtf8() + ">; rel=\"next\"\r\n"};
        m_site.answers["/more"] = {listed(definition)};
        m_site.answers[tree + "/workloads"] = {listed("workloads/gather/pick_rows.jsonl")};
        const Output output = fetch(set);
        QVERIFY2(output.status == 0, qPrintable(output.errors));

        m_site.answers[filesOf(set) + definition].body += ' ';
        VERIFY_CONTAINS(fetch(set).errors, "does not have the checksum");
        m_site.answers["/more"] = {R"([{"type": "file", "path": "../../escaped.json"}])"};
        VERIFY_CONTAINS(fetch(set).errors, "leads outside its folder");
        QCOMPARE(findProblem(set, "pick_rows", {}).value_or(FoundProblem()).cases.size(), 1);
    }

    void parquetTablesBecomeFolders()
    {
        REQUIRE_PYTHON();
        const QString python = qEnvironmentVariable("KERNELSCOPE_TEST_PYTHON");
        QCOMPARE(kernelscope({"targets", "set", "local", "--python", python}).status, 0);
        const char *script =
            "import json, sys, pyarrow, pyarrow.parquet\n"
            "row = json.load(open(sys.argv[1] + '/definition.json'))\n"
            "row['workloads'] = list(map(json.loads, open(sys.argv[1] + '/workload.jsonl')))\n"
            "row = {k: v if isinstance(v, str) else json.dumps(v) for k, v in row.items()}\n"
            "pyarrow.parquet.write_table(pyarrow.Table.from_pylist([row]), sys.argv[2])";
        QCOMPARE(runProgram(python, {"-c", script, problemsOf(BoardEntry::Sol) + "/L1/001_double",
                                     m_folder.path("table")})
                     .errors,
                 "");
        const ProblemSet &set = solLeaderboard();
        for (const QString &part : set.publication().parts)
            m_site.answers[filesOf(set) + part] = {readFile(m_folder.path("table"))};
        const Output output = fetch(set);
        QVERIFY2(output.status == 0, qPrintable(output.errors));

        m_site.answers[filesOf(set) + "data/L2.parquet"] = {"<html>"};
        VERIFY_CONTAINS(fetch(set).errors, "L2.parquet: this is not a table of problems");
        const FoundProblem problem = findProblem(set, "001_double", {}).value_or(FoundProblem());
        QCOMPARE(problem.cases.size(), 2);
        VERIFY_CONTAINS(problem.reference.c_str(), "return 2 * x");
    }

private:
    static QString filesOf(const ProblemSet &set)
    {
        return "/datasets/" + set.publication().repository + "/resolve/" +
               set.publication().revision + '/';
    }

    /// `adding` is Python that calls `add`.
    QByteArray archiveOf(const QString &adding) const
    {
        const QString script = "import io, sys, tarfile\n"
                               "archive = tarfile.open(sys.argv[1], 'w:gz', compresslevel=1)\n"
                               "def add(name, size=0, link=''):\n"
                               "    entry = tarfile.TarInfo(name)\n"
                               "    entry.size, entry.linkname = size, link\n"
                               "    entry.type = tarfile.SYMTYPE if link else tarfile.REGTYPE\n"
                               "    archive.addfile(entry, io.BytesIO(bytes(size)))\n" +
                               adding + "\narchive.close()";
        if (runProgram("python3", {"-c", script, m_folder.path("archive")}).status != 0)
            qFatal("The archive was not made.");
        return readFile(m_folder.path("archive"));
    }

    Output fetch(const ProblemSet &set) const
    {
        return kernelscopeOnline(
            {"fetch", "problems", "--source", set.publication().slug, "--from", m_site.url("")});
    }

    Folder m_folder;
    WebServer m_site;
};

ADD_SUITE(ProblemsTest, QCoreApplication)
#include "tst_problems.moc"
