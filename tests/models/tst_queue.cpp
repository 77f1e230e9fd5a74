// The queue with the real runner, over the stand-ins or on the CPU.

#include "models/base/user_files.h"
#include "models/present/reports/queue_report.h"
#include "models/rerun/open_collection.h"
#include "models/rerun/queue/queue.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/reruns.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QSignalSpy>

using namespace ks;
using namespace ks::test;
using namespace std::chrono_literals;

namespace {

QByteArray products(int count)
{
    std::vector<nlohmann::json> reports;
    for (int m = 1; m <= count; ++m)
        reports.push_back(gemmReport("theirs", m, 1000));
    return jsonLines(reports);
}

Place cpuVia(const QString &prefix, int jobs = 0)
{
    return {{.via = prefix, .jobs = jobs}, "cpu"};
}

/// Runs it to its end, and gives the most jobs that were in flight at once.
int runCounting(RerunQueue &queue)
{
    int most = 0;
    const auto counting = QObject::connect(&queue, &RerunQueue::progressed, [&] {
        int running = 0;
        for (std::size_t index = 0; index < queue.state().items.size(); ++index)
            running += queue.jobOf(index) ? 1 : 0;
        most = std::max(most, running);
    });
    QSignalSpy finished(&queue, &RerunQueue::finished);
    queue.start();
    const bool ended = finished.wait(queuePatience);
    QObject::disconnect(counting);
    return ended ? most : -1;
}

} // namespace

class QueueTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useFreshHome(); }

    void itGoesOnAfterAFailureAndEndsInASummary()
    {
        REQUIRE_EMULATION();
        const ScopedVariable fault("STAND_IN_FAULT", "cublasGemm");
        QueueState state =
            stateOf(jsonLines({gemmReport("a", 1, 1000), gemmReport("a", 2, 1000),
                               bundle("unknown", 5), smallRmsNormReport(emulatedGpu, 2, 3)}),
                    {Place()});

        RerunQueue queue(state, nullptr, recordItem);
        QCOMPARE(runCounting(queue), 1);
        QCOMPARE(summaryOf(queue.state()),
                 "Matches: 0 · Faster: 0 · Slower: 1 · Failed: 2 · Skipped: 1");
        QCOMPARE(localRuns(*openCollection({})).size(), 3);

        const ScopedVariable asStandardJson("STAND_IN_FAULT", "");
        QSignalSpy ended(&queue, &RerunQueue::itemEnded);
        queue.retryFailed();
        QVERIFY(ended.wait(queuePatience));
        queue.cancel();
        QCOMPARE(summaryOf(queue.state()), "Matches: 0 · Faster: 0 · Slower: 1 · Not comparable: 1 "
                                           "· Failed: 0 · Skipped: 1 · Still to run: 1");

        QCOMPARE(exportQueue(m_folder.path("summary.html"), queue.state()), "");
        VERIFY_CONTAINS(readFile(m_folder.path("summary.html")), "<dt>Slower</dt>\n<dd>1</dd>");
        QCOMPARE(exportQueue(m_folder.path("summary.json"), queue.state()), "");
        const nlohmann::json rows =
            nlohmann::json::parse(readFile(m_folder.path("summary.json")).toStdString());
        QCOMPARE(rows[3]["ratio"].get<double>(), rows[3]["meanNs"].get<double>() / 2);
        COMPARE_JSON(rows[1]["outcome"], "waiting");
    }

    void eachPlaceHasOneJobAndASchedulerSeveral()
    {
        RerunQueue two(stateOf(products(6), {cpuVia("env A=1"), cpuVia("env A=2")}), nullptr,
                       recordItem);
        QCOMPARE(runCounting(two), 2);
        QCOMPARE(two.state().count(Ending::NotComparable), 6);
        QVERIFY(two.state().items[0].place != two.state().items[1].place);
        RerunQueue scheduled(stateOf(products(6), {cpuVia("env", 3)}), nullptr, recordItem);
        QCOMPARE(runCounting(scheduled), 3);
    }

    void aDeadMachineCostsNoRunAndIsNotHammered()
    {
        const QString attempts = m_folder.path("attempts");
        const QString dead =
            "sh " + m_folder.write("dead", "echo alice@gpu-box: denied >&2; echo >> " +
                                               attempts.toUtf8() + "; exit 255");
        RerunQueue mixed(stateOf(products(5), {cpuVia(dead), cpuVia({})}), nullptr, recordItem);
        QCOMPARE(runCounting(mixed), 2);
        QCOMPARE(mixed.state().count(Ending::NotComparable), 5);

        writeFile(attempts, "");
        RerunQueue alone(stateOf(products(9), {cpuVia(dead)}), nullptr, recordItem);
        QCOMPARE(runCounting(alone), 1);
        QCOMPARE(alone.state().count(Ending::Failed), 9);
        QCOMPARE(readFile(attempts), "\n\n\n");
        VERIFY_CONTAINS(alone.state().items[8].reason, "alice@gpu-box: denied");
        QCOMPARE(exportQueue(m_folder.path("dead.md"), alone.state()), "");
        const QString report = readFile(m_folder.path("dead.md"));
        QVERIFY2(report.contains("No runner was reached") && !report.contains("gpu-box") &&
                     !report.contains(m_folder.path()),
                 qPrintable(report));
    }

    void theTimeLimitStopsOneJobAndGivesTheTimeLeft()
    {
        QueueState state = stateOf(products(3), {cpuVia({})});
        state.options = {.sizes = {{"m", 64}}, .trials = wire::maxTrials, .timeLimit = 1s};
        RerunQueue queue(state, nullptr, recordItem);
        QSignalSpy ended(&queue, &RerunQueue::itemEnded);
        queue.start();
        QVERIFY(!queue.secondsLeft());
        QVERIFY(ended.wait(queuePatience));
        const QueueItem first = queue.state().items[0];
        VERIFY_CONTAINS(first.reason, "time limit of 1 s");
        QVERIFY(queue.secondsLeft() > first.seconds && queue.secondsLeft() <= 2 * first.seconds);
        QTRY_VERIFY_WITH_TIMEOUT(!queue.isRunning(), queuePatience);
        QCOMPARE(queue.state().count(Ending::Failed), 3);
        QCOMPARE(localRuns(*openCollection({})).at(2).status(), "timeout");
    }

    void aStoreKeepsTheOptionsAndBelongsToOneProgram()
    {
        QueueState state =
            stateOf(products(2),
                    {{{.name = "box", .via = "ssh box", .python = "py", .jobs = 2}, "cuda:1"}});
        state.options = {.sizes = {{"m", 7}},
                         .cache = wire::Cache::Cold,
                         .timeLimit = 9s,
                         .candidate = Candidate{"a.py", "ModelNew"}};
        std::unique_ptr<QueueStore> store =
            std::move(*QueueStore::create(QueueStore::Owner::Window, state));
        store->record(1, {.task = state.items[1].task, .ending = Ending::Faster, .ratio = 0.5});
        QFile journal(QDir(dataFolder("queues")).entryInfoList({"window-*"}).at(0).filePath() +
                      "/journal.jsonl");
        QVERIFY(journal.open(QIODevice::Append) && journal.write("\n{\"index\":0,\"endi") > 0);
        journal.close();
        store->recordCancelled(true);

        QueueState read;
        QVERIFY(!QueueStore::reopen(QueueStore::Owner::Window, read));
        store.reset();
        QVERIFY(!QueueStore::reopen(QueueStore::Owner::Command, read));
        QVERIFY(QueueStore::reopen(QueueStore::Owner::Window, read));
        QCOMPARE(read.places.at(0).target, state.places[0].target);
        QCOMPARE(read.options.sizes, state.options.sizes);
        QVERIFY(read.options.cache == wire::Cache::Cold && read.options.timeLimit == 9s &&
                !read.options.trials);
        QCOMPARE(read.options.candidate.value_or(Candidate()).source, "ModelNew");
        QVERIFY(read.cancelled && !read.items[0].ending && read.items[1].ratio == 0.5);
        QCOMPARE(read.items[1].task.digest(), runNamed(*read.catalog, "theirs/2").digest());
    }

    void aKilledCommandResumesWithoutItsInput()
    {
        // Lets two jobs through, and holds the third.
        const QString gate = m_folder.write(
            "gate", "echo >> $0.count; [ $(wc -l < $0.count) = 3 ] && exec sleep 600; exec $1");
        const QString input = m_folder.write("five", products(5));
        QProcess first;
        first.start(programPath("kernelscope"),
                    {"rerun", input, "--query", "gemm", "--device", "cpu", "--trials", "2", "--via",
                     "sh " + gate, "--note", "nightly", "--report", m_folder.path("all.csv")});
        QTRY_VERIFY_WITH_TIMEOUT(exists(gate + ".count") && readFile(gate + ".count").size() == 3,
                                 queuePatience);
        VERIFY_CONTAINS(kernelscope("rerun --resume").errors, "no interrupted queue");
        first.kill();
        QVERIFY(first.waitForFinished() && QFile::remove(input));

        const Output second = kernelscope("rerun --resume --format json");
        QCOMPARE(second.status, 0);
        QCOMPARE(second.parsed().size(), 3);
        VERIFY_CONTAINS(second.errors, "Not comparable: 5");
        QCOMPARE(readFile(m_folder.path("all.csv")).count("not-comparable"), 5);
        QCOMPARE(kernelscope("library --format json").parsed().size(), 5);
        QCOMPARE(kernelscope("rerun --resume").status, 1);
    }

private:
    QueueState stateOf(const QByteArray &content, const std::vector<Place> &places) const
    {
        QueueState state{.catalog = m_folder.open(content),
                         .places = places,
                         .options = {.trials = 3, .warmup = 0}};
        for (Row row = 0; row < state.catalog->size(); ++row)
            state.items.push_back({{*state.catalog, row}});
        return state;
    }

    Folder m_folder;
};

ADD_SUITE(QueueTest, QCoreApplication)
#include "tst_queue.moc"
