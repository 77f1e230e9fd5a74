// `fetch`, against a server on loopback that does all that servers do wrong.

#include "models/store/fetch/public_data.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/web_server.h"

#include <QDir>

using namespace ks;
using namespace ks::test;

namespace {

QByteArray catalogOf(const char *id)
{
    return packedBy("zstd", jsonLines({bundle(id, 10)}));
}

/// The server answers only while the event loop runs.
Output finish(QProcess &process)
{
    if (!QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, 60'000))
        qFatal("fetch does not end");
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

Output fetch(const QString &dataset, const QString &from, const char *timeout = "30")
{
    QProcess process;
    process.start(programPath("kernelscope"),
                  {"fetch", dataset, "--from", from, "--timeout", timeout});
    return finish(process);
}

QStringList storedNames()
{
    return QFileInfo(fetchedFiles().value(0)).dir().entryList(QDir::Files | QDir::Hidden);
}

} // namespace

class FetchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        useFreshHome();
        qputenv("no_proxy", "127.0.0.1");
    }

    void aCatalogIsCheckedStoredAndReadWithNoPath()
    {
        WebServer server;
        server.offerCatalog(catalogOf("fetched"));
        server.answers["/moved"] = {"see there", 302, "Location: /latest.json\r\n"};
        server.answers["/real.zst"] = server.answers["/c.zst"];
        server.answers["/c.zst"] = {"see there", 307, "Location: /real.zst\r\n"};
        const Output output = fetch("kernelindex", server.url("/moved"));
        QVERIFY2(output.status == 0, qPrintable(output.errors));
        VERIFY_CONTAINS(output.errors, "100%");
        VERIFY_CONTAINS(output.out, "catalog.jsonl.zst");
        QCOMPARE(kernelscope("list --format json").parsed().size(), 21);
        QCOMPARE(
            kernelscope({"list", samplePathOf("liger.csv"), "--format", "json"}).parsed().size(),
            4);

        server.requests.clear();
        VERIFY_CONTAINS(fetch("kernelindex", server.url("/")).errors, "up to date");
        QCOMPARE(server.requests.join(' '), "/latest.json");
    }

    void aFailureKeepsTheOldCopy_data()
    {
        using Answer = WebServer::Answer;
        const QByteArray newer = catalogOf("newer");
        QTest::addColumn<QString>("path");
        QTest::addColumn<Answer>("answer");
        const auto row = [](const char *message, const Answer &answer,
                            const char *path = "/c.zst") {
            QTest::newRow(message) << path << answer;
        };
        row("/c.zst: the server answered 404", {"no", 404});
        row("/latest.json: the server answered 500", {"no", 500}, "/latest.json");
        row("(429); try again in 90 s", {"no", 429, "Retry-After: 90\r\n"});
        row("the server sent nothing for 1 s", {.body = newer, .sends = 20, .stalls = true});
        row("the connection closed before the file was whole", {.body = newer, .sends = 20});
        row("it has 20 bytes, and the index states", {newer.left(20)});
        row("the server sends more than", {newer + "more"});
        row("its SHA-256 is", {newer.left(20) + QByteArray(newer.size() - 20, 'x')});
        row("Too many redirects", {"", 302, "Location: /c.zst\r\n"});
        row("not an index of a catalog", {"<html>Please log in</html>"}, "/latest.json");
        row("not an https or http address",
            {R"({"url": "file:///c.zst", "sizeBytes": 1, "sha256": ")" + QByteArray(64, 'a') +
             "\"}"},
            "/latest.json");
    }

    void aFailureKeepsTheOldCopy()
    {
        QFETCH(QString, path);
        QFETCH(WebServer::Answer, answer);
        WebServer server;
        server.offerCatalog(catalogOf("older"));
        QCOMPARE(fetch("kernelindex", server.url("/latest.json")).status, 0);
        server.offerCatalog(catalogOf("newer"));
        server.answers[path] = answer;
        const Output output =
            fetch("kernelindex", server.url("/latest.json"), answer.stalls ? "1" : "30");
        QCOMPARE(output.status, 1);
        VERIFY_CONTAINS(output.errors, QTest::currentDataTag());
        VERIFY_CONTAINS(output.errors, "The copy from before is kept.");
        QCOMPARE(readFile(fetchedFiles().first()), catalogOf("older"));
        QCOMPARE(storedNames(), QStringList("catalog.jsonl.zst"));
    }

    void aSignalCancelsAndLeavesNothing()
    {
        WebServer server;
        server.offerCatalog(catalogOf("older"));
        QCOMPARE(fetch("kernelindex", server.url("/")).status, 0);
        server.offerCatalog(catalogOf("newer"));
        server.answers["/c.zst"].sends = 20;
        server.answers["/c.zst"].stalls = true;
        QProcess process;
        process.start(programPath("kernelscope"),
                      {"fetch", "kernelindex", "--from", server.url("/")});
        QTRY_COMPARE_WITH_TIMEOUT(server.requests.size(), 4, 30'000);
        process.terminate();
        VERIFY_CONTAINS(finish(process).errors, "cancelled");
        QCOMPARE(storedNames(), QStringList("catalog.jsonl.zst"));
    }

    void timingsAreStoredOnlyOnceAllFourHaveCome()
    {
        WebServer server;
        const QByteArray timings = readFile(samplePathOf("kernelbench/baseline_time_torch.json"));
        for (const char *host : {"H100_PCIe_LambdaLabs", "H100_Modal"}) {
            for (const char *mode : {"", "_compile_inductor_default"})
                server.answers[QString("/t/%1/baseline_time_torch%2.json").arg(host, mode)] = {
                    timings};
        }
        QByteArray &last =
            server.answers["/t/H100_Modal/baseline_time_torch_compile_inductor_default.json"].body;
        last.chop(9);
        VERIFY_CONTAINS(fetch("kernelbench", server.url("/t")).errors, "not a whole file");
        QCOMPARE(fetchedFiles(), QStringList());
        last = timings;
        QCOMPARE(fetch("kernelbench", server.url("/t")).status, 0);
        QCOMPARE(fetchedFiles().size(), 4);
        QCOMPARE(kernelscope("list --query gpu:l4 --format json").parsed().size(), 10);
    }

    void theProxyIsUsedAndNothingIsFetchedUnasked()
    {
        WebServer proxy;
        proxy.offerCatalog(catalogOf("fetched"));
        const ScopedVariable plain("http_proxy", proxy.url({}));
        const ScopedVariable secure("https_proxy", proxy.url({}));
        QCOMPARE(kernelscope("list").status, 0);
        QCOMPARE(kernelscope("fetch").status, 2);
        QCOMPARE(kernelscope("fetch everything").status, 2);
        QTest::qWait(50);
        QCOMPARE(proxy.requests, QStringList());
        // No name server knows this name, so only the proxy can answer.
        QCOMPARE(fetch("kernelindex", "http://mirror.invalid/latest.json").status, 0);
        QCOMPARE(proxy.requests,
                 (QStringList{"http://mirror.invalid/latest.json", "http://mirror.invalid/c.zst"}));
    }
};

ADD_SUITE(FetchTest, QCoreApplication)
#include "tst_fetch.moc"
