// Reruns through a real sshd on loopback, and through a real Slurm where tests/slurm/run made one.

#include "models/base/text.h"
#include "models/rerun/open_collection.h"
#include "models/rerun/queue/queue.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/own_problems.h"
#include "tests/support/reruns.h"
#include "tests/support/suite.h"
#include "version.h"

#include <QDir>
#include <QSignalSpy>
#include <arpa/inet.h>
#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>

using namespace ks;
using namespace ks::test;

#define REQUIRE_SSHD()                                                                             \
    if (!exists(sshd))                                                                             \
    QSKIP("This needs openssh-server and openssh-client.")

#define REQUIRE_SLURM()                                                                            \
    if (qEnvironmentVariableIsEmpty("KERNELSCOPE_TEST_SLURM"))                                     \
    QSKIP("tests/slurm/run starts a Slurm for this.")

namespace {

constexpr const char *sshd = "/usr/sbin/sshd";

int freeLoopbackPort()
{
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto *generic = reinterpret_cast<sockaddr *>(&address);
    if (bind(probe, generic, size) != 0 || getsockname(probe, generic, &size) != 0)
        qFatal("Loopback has no free port.");
    close(probe);
    return ntohs(address.sin_port);
}

int parentOf(int process)
{
    const QString status = readFile(QString("/proc/%1/status").arg(process));
    return status.section("PPid:", 1).section('\n', 0, 0).toInt();
}

QStringList slurmJobs()
{
    return runProgram("squeue", {"--noheader", "--format=%T"}).out.split('\n', Qt::SkipEmptyParts);
}

} // namespace

class RemoteTest : public QObject, OwnProblemFixture {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        m_input =
            m_folder.write("runs", jsonLines({gemmReport("a", 1, 1000), gemmReport("a", 2, 1000),
                                              gemmReport("a", 3, 1000), gemmReport("a", 4, 1000),
                                              gemmReport("a", 5, 1000)}));
        if (exists(sshd))
            startSshd();
    }

    void cleanupTestCase()
    {
        m_sshd.terminate();
        m_sshd.waitForFinished();
    }

    void init() { useFreshHome(); }

    void aNamedTargetRunsBehindBanners()
    {
        REQUIRE_SSHD();
        QCOMPARE(kernelscope({"targets", "set", "box", "--via", m_ssh, "--runner",
                              programPath("kernelscope-runner")})
                     .status,
                 0);
        COMPARE_JSON(kernelscope("targets --format json").parsed()[1]["via"], m_ssh.toStdString());
        // Only the other side can have the stand-ins.
        const ScopedVariable noGpuHere("KERNELSCOPE_CUDA_MODULE", "/nowhere.so");
        const char *device = exists(emulatedModule()) ? "cuda:0" : "cpu";
        COMPARE_JSON(kernelscope("devices --target box --format json").parsed()[0]["id"], device);
        writeFile(m_folder.path("commands"), "");
        const Output output =
            kernelscope({"rerun", m_input, "--run", "a/2", "--target", "box", "--device", device,
                         "--trials", "3", "--format", "json"});
        QVERIFY2(output.status == 0, qPrintable(output.errors));
        QCOMPARE(output.parsed()[0]["samplesNs"].size(), 3);
        // One login, whose shell saw the runner's path and nothing of the request.
        QCOMPARE(readFile(m_folder.path("commands")), programPath("kernelscope-runner") + '\n');
        QCOMPARE(localRuns(*openCollection({})).size(), 1);
        QCOMPARE(kernelscope("targets remove box").status, 0);
        QCOMPARE(kernelscope("targets --format json").parsed().size(), 1);
    }

    void aReplayTravelsOverSsh()
    {
        REQUIRE_SSHD();
        replayThrough(m_ssh);
    }

    void aReplayTravelsThroughSlurm()
    {
        REQUIRE_SLURM();
        replayThrough("srun --ntasks=1");
    }

    void anOwnProblemTravelsOverSsh()
    {
        REQUIRE_SSHD();
        benchThrough(m_ssh);
    }

    void anOwnProblemTravelsThroughSlurm()
    {
        REQUIRE_SLURM();
        benchThrough("srun --ntasks=1");
    }

    void whatGoesWrongBeforeTheRunnerIsExplained()
    {
        REQUIRE_SSHD();
        const auto errorsOf = [&](const QString &via, const QString &runner) {
            return kernelscope({"rerun", m_input, "--run", "a/1", "--via", via, "--runner", runner})
                .errors;
        };
        VERIFY_CONTAINS(errorsOf(m_ssh, "/no/runner"),
                        "There is no runner at /no/runner on the other machine");
        const QString older = m_folder.write(
            "older",
            "#!/bin/sh\necho '{\"type\":\"hello\",\"protocol\":1,\"version\":\"0.0.9\"}'; cat");
        QVERIFY(QFile::setPermissions(older, QFile::ReadOwner | QFile::ExeOwner));
        VERIFY_CONTAINS(errorsOf(m_ssh, older),
                        QString("of version 0.0.9, and this program of ") + version);
        const QString refused = errorsOf(QString(m_ssh).replace("/client", "/host"), "runner");
        VERIFY_CONTAINS(refused, "No runner was reached through");
        VERIFY_CONTAINS(refused, "Permission denied");
        VERIFY_CONTAINS(errorsOf(m_ssh, "$(true)"),
                        "characters that a remote shell would interpret");
    }

    // The runner must notice by itself, so it hangs and writes nothing.
    void cancelLeavesNothingRunning()
    {
        REQUIRE_SSHD();
        REQUIRE_EMULATION();
        const CatalogPtr catalog = openCollection({m_input});
        RerunJob job({*catalog, 0}, {.target = {.via = m_ssh + " env STAND_IN_FAULT=hang"}});
        job.start();
        QTRY_VERIFY_WITH_TIMEOUT(
            describeActivity(job).startsWith("Checking") ||
                describeActivity(job).startsWith("Warming") ||
                (job.outcome().device && describeActivity(job).startsWith("Allocating")),
            queuePatience);
        QCOMPARE(remoteRunners().size(), 1);
        job.cancel();
        QTRY_COMPARE_WITH_TIMEOUT(remoteRunners(), QList<int>(), 20'000);
    }

    void killingTheProgramLeavesNothingRunning()
    {
        REQUIRE_SSHD();
        QProcess program;
        program.start(programPath("kernelscope"),
                      {"rerun", m_input, "--run", "a/1", "--via", m_ssh, "--device", "cpu",
                       "--axis", "m=64", "--trials", "1000000"});
        QTRY_COMPARE_WITH_TIMEOUT(remoteRunners().size(), 1, queuePatience);
        program.kill();
        QVERIFY(program.waitForFinished());
        QTRY_COMPARE_WITH_TIMEOUT(remoteRunners(), QList<int>(), 20'000);
    }

    void aDroppedConnectionIsSaidAndIsNoEvidence()
    {
        REQUIRE_SSHD();
        const CatalogPtr catalog = openCollection({m_input});
        RerunJob job({*catalog, 0}, endless({.via = m_ssh}));
        QSignalSpy finished(&job, &RerunJob::finished);
        job.start();
        QTRY_VERIFY_WITH_TIMEOUT(hasSamples(job), queuePatience);
        const int session = parentOf(remoteRunners().value(0));
        QVERIFY(readFile(QString("/proc/%1/comm").arg(session)).startsWith("sshd"));
        QCOMPARE(kill(session, SIGKILL), 0);
        QVERIFY(finished.wait(queuePatience));
        VERIFY_CONTAINS(inWords(job.outcome().failure), "The connection was lost");
        QVERIFY(job.outcome().unreachable && !job.outcome().isEvidence());
        QTRY_COMPARE_WITH_TIMEOUT(remoteRunners(), QList<int>(), 20'000);
    }

    // As when a laptop's lid closes: nothing tells the other side.
    void aRunnerThatHearsNothingGivesUp()
    {
        const CatalogPtr catalog = openCollection({m_input});
        wire::Request request = planOf({*catalog, 0}, endless({})).request;
        request.lifeline = 1;
        QProcess runner;
        runner.start(programPath("kernelscope-runner"), QStringList());
        runner.write(QByteArray::fromStdString(wire::encode(request) + '\n'));
        QVERIFY(runner.waitForFinished(queuePatience));
        QCOMPARE(runner.exitCode(), 1);
        QVERIFY(!runner.readAll().contains(R"("type":"failure")"));
    }

    // The statuses are those of srun's manual.
    void anEndFromOutsideIsNoFindingAboutTheKernel_data()
    {
        QTest::addColumn<QString>("status");
        QTest::newRow("exit 143") << "unavailable";
        QTest::newRow("exit 137") << "unavailable";
        QTest::newRow(
            "echo '*** STEP 7.0 ON a CANCELLED AT 10:00 DUE TO TIME LIMIT ***' >&2; exit 1")
            << "unavailable";
        QTest::newRow("exit 253") << "resource_exceeded";
        QTest::newRow("exit 139") << "runtime_error";
    }

    void anEndFromOutsideIsNoFindingAboutTheKernel()
    {
        QFETCH(QString, status);
        const QString prefix = m_folder.write("ends", QByteArray("\"$@\" | sed -u '/sample/q'\n") +
                                                          QTest::currentDataTag());
        const RerunOutcome outcome =
            finish(openCollection({m_input}), 0, endless({.via = "sh " + prefix}));
        QCOMPARE(toQString(wire::toWord(outcome.status)), status);
        QCOMPARE(outcome.isEvidence(), status != "unavailable");
    }

    void aTerminatedRunnerIsNoFindingEither()
    {
        const ScopedVariable mark("KERNELSCOPE_TEST_MARK", m_folder.path());
        const CatalogPtr catalog = openCollection({m_input});
        RerunJob job({*catalog, 0}, endless({}));
        QSignalSpy finished(&job, &RerunJob::finished);
        job.start();
        QTRY_VERIFY_WITH_TIMEOUT(hasSamples(job), queuePatience);
        QCOMPARE(kill(remoteRunners().at(0), SIGTERM), 0);
        QVERIFY(finished.wait(queuePatience));
        VERIFY_CONTAINS(inWords(job.outcome().failure), "stopped from outside");
        QVERIFY(!job.outcome().isEvidence());
    }

    void labelledLinesAreReadAndSeveralTasksRefused()
    {
        const auto through = [this](const QString &via) {
            return kernelscope({"rerun", m_input, "--run", "a/1", "--device", "cpu", "--via", via});
        };
        const bool hasSlurm = qEnvironmentVariableIsSet("KERNELSCOPE_TEST_SLURM");
        const Output labelled =
            through(hasSlurm ? "srun --label"
                             : "sh " + m_folder.write("label", R"("$@" | sed -u 's/^/ 0: /')"));
        QVERIFY2(labelled.status == 0, qPrintable(labelled.errors));
        const Output twice = through(
            hasSlurm ? "srun --ntasks=2" : "sh " + m_folder.write("twice", R"("$@" | sed -u p)"));
        VERIFY_CONTAINS(twice.errors, "Several runners answered");
        QCOMPARE(localRuns(*openCollection({})).size(), 1);
    }

    void slurmCancelsAJobAndNothingIsKept()
    {
        REQUIRE_SLURM();
        const CatalogPtr catalog = openCollection({m_input});
        RerunJob job({*catalog, 0}, endless({.via = "srun"}));
        QSignalSpy finished(&job, &RerunJob::finished);
        job.start();
        QTRY_VERIFY_WITH_TIMEOUT(hasSamples(job), queuePatience);
        QCOMPARE(runProgram("scancel", {"--partition=all"}).status, 0);
        QTRY_VERIFY_WITH_TIMEOUT(!finished.isEmpty(), queuePatience);
        VERIFY_CONTAINS(inWords(job.outcome().failure), "stopped from outside");
        QVERIFY(!job.outcome().isEvidence());
    }

    void slurmSchedulesAWholeQueue()
    {
        REQUIRE_SLURM();
        const Output output =
            kernelscope({"rerun", m_input, "--query", "gemm", "--via", "srun --cpus-per-task=1",
                         "--device", "cpu", "--format", "json"});
        QVERIFY2(output.status == 0, qPrintable(output.errors));
        VERIFY_CONTAINS(output.errors, "queued and waiting for resources");
        QCOMPARE(localRuns(*openCollection({})).size(), 5);
        VERIFY_CONTAINS(
            kernelscope({"rerun", m_input, "--run", "a/1", "--via", "srun --partition=none"})
                .errors,
            "nvalid partition");
    }

    void slurmGetsItsJobsBackOnCancel()
    {
        REQUIRE_SLURM();
        const ScopedVariable mark("KERNELSCOPE_TEST_MARK", m_folder.path());
        const CatalogPtr catalog = openCollection({m_input});
        const auto item = [&](Row row) { return QueueItem{{*catalog, row}}; };
        RerunQueue queue({.catalog = catalog,
                          .items = {item(0), item(1), item(2), item(3), item(4)},
                          .places = {{{.via = "srun --cpus-per-task=1"}, "cpu"}},
                          .options = endless({})},
                         nullptr, recordItem);
        queue.start();
        // The node has two CPUs.
        QTRY_COMPARE_WITH_TIMEOUT(remoteRunners().size(), 2, queuePatience);
        QTRY_COMPARE_WITH_TIMEOUT(slurmJobs().count("PENDING"), 2, queuePatience);
        queue.cancel();
        QTRY_COMPARE_WITH_TIMEOUT(slurmJobs(), QStringList(), 30'000);
        QCOMPARE(remoteRunners(), QList<int>());
    }

private:
    void benchThrough(const QString &prefix)
    {
        REQUIRE_PYTHON();
        copyOwnFiles();
        // The other machine is this one, so the module makes sure that it is a copy.
        write("gates.py", "import os\nassert not __file__.startswith('" + path("").toUtf8() +
                              "')\nassert not os.path.exists('in_triton.py')\n" +
                              readFile(path("gates.py")));
        const nlohmann::json result =
            passed("gated_norm.py", {"in_python.py"},
                   {"--via", prefix, "--runner", programPath("kernelscope-runner")});
        QCOMPARE(result["samplesNs"].size(), 3);
    }

    void replayThrough(const QString &prefix) const
    {
        REQUIRE_PYTHON();
        REQUIRE_SANDBOX();
        WebServer site;
        offerSources(site, threeEntries());
        const Output output = kernelscopeOnline({"rerun",
                                                 m_folder.write("board", exportOf(threeEntries())),
                                                 "--run",
                                                 "best",
                                                 "--trust",
                                                 "--from",
                                                 site.url(""),
                                                 "--problems",
                                                 problemsOf(BoardEntry::GpuMode),
                                                 "--via",
                                                 prefix,
                                                 "--runner",
                                                 programPath("kernelscope-runner"),
                                                 "--python",
                                                 qEnvironmentVariable("KERNELSCOPE_TEST_PYTHON"),
                                                 "--device",
                                                 "cpu",
                                                 "--trials",
                                                 "3",
                                                 "--format",
                                                 "json"});
        QVERIFY2(output.status == 0, qPrintable(output.errors));
        COMPARE_JSON(output.parsed()[0]["code"], "reported");
        QCOMPARE(output.parsed()[0]["cases"][1]["samplesNs"].size(), 3);
    }

    static bool hasSamples(const RerunJob &job)
    {
        return !job.outcome().cases.empty() && !job.outcome().cases[0].samplesNs.empty();
    }

    static RerunOptions endless(const Target &target)
    {
        return {.device = "cpu", .sizes = {{"m", 64}}, .trials = wire::maxTrials, .target = target};
    }

    QList<int> remoteRunners() const
    {
        return processesWith("kernelscope-run",
                             "KERNELSCOPE_TEST_MARK=" + m_folder.path().toUtf8());
    }

    void startSshd()
    {
        for (const char *key : {"host", "client"})
            QCOMPARE(runProgram("ssh-keygen",
                                {"-q", "-t", "ed25519", "-N", "", "-f", m_folder.path(key)})
                         .status,
                     0);
        m_folder.write("banner", "Authorised use only.\n");
        // As a chatty profile would: JSON that is not the runner's, and no newline at the end.
        m_folder.write(
            "login",
            "echo \"$SSH_ORIGINAL_COMMAND\" >> \"$KERNELSCOPE_TEST_MARK/commands\"\n"
            "echo '{\"type\": \"failure\", \"text\": \"quota\"}'; printf 'Welcome {you}: '\n"
            "eval \"exec $SSH_ORIGINAL_COMMAND\"\n");
        const QString port = QString::number(freeLoopbackPort());
        const QString config =
            QString(
                "ListenAddress 127.0.0.1:%2\nHostKey %1host\nAuthorizedKeysFile %1client.pub\n"
                "PidFile none\nStrictModes no\nUsePAM no\nPasswordAuthentication no\n"
                "KbdInteractiveAuthentication no\nBanner %1banner\nForceCommand exec sh %1login\n"
                "SetEnv KERNELSCOPE_TEST_MARK=%1 KERNELSCOPE_CUDA_MODULE=%3 HOME=%1\n")
                .arg(m_folder.path(), port, emulatedModule());
        // Only an sshd that runs as root wants this folder.
        if (geteuid() == 0)
            QDir().mkpath("/run/sshd");
        m_sshd.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
        m_sshd.start(sshd, {"-D", "-e", "-f", m_folder.write("sshd_config", config.toUtf8())});
        QByteArray log;
        QTRY_VERIFY2_WITH_TIMEOUT(
            log.append(m_sshd.readAllStandardError()).contains("Server listening"), log, 20'000);
        m_ssh = QString("ssh -F none -p %2 -i %1client -o IdentitiesOnly=yes -o IdentityAgent=none "
                        "-o BatchMode=yes "
                        "-o StrictHostKeyChecking=no -o UserKnownHostsFile=%1known 127.0.0.1")
                    .arg(m_folder.path(), port);
    }

    Folder m_folder;
    QString m_input;
    QProcess m_sshd;
    QString m_ssh;
};

ADD_SUITE(RemoteTest, QCoreApplication)
#include "tst_remote.moc"
