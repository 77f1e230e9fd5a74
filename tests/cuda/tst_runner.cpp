// The real runner process, over the wire.

#include "cuda/backend/nvidia_libraries.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/workloads.h"

#include <QProcess>
#include <QTemporaryDir>
#include <cstring>
#include <dlfcn.h>

using namespace ks;
using namespace ks::test;

namespace {

struct Answer {
    std::vector<wire::Message> messages;
    int exitCode = 0;

    template <typename Kind> Kind last() const
    {
        const auto *kind = std::get_if<Kind>(&messages.back());
        return kind ? *kind : Kind();
    }
    template <typename Kind> Kind first() const
    {
        for (const wire::Message &message : messages) {
            if (const auto *kind = std::get_if<Kind>(&message))
                return *kind;
        }
        return {};
    }
    wire::Check check() const { return last<wire::Result>().check.value_or(wire::Check()); }
    QString failure() const { return QString::fromStdString(last<wire::Failure>().notice.text); }
    auto samples() const
    {
        return std::ranges::count_if(messages, [](const wire::Message &message) {
            return std::holds_alternative<wire::Sample>(message);
        });
    }
};

Answer ask(const std::string &request, const QString &module = emulatedModule())
{
    const ScopedVariable variable("KERNELSCOPE_CUDA_MODULE", module);
    QProcess runner;
    runner.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    runner.start(programPath("kernelscope-runner"), QStringList());
    runner.write(QByteArray::fromStdString(request + '\n'));
    runner.closeWriteChannel();
    runner.waitForFinished(-1);
    Answer answer{.exitCode = runner.exitCode()};
    for (const QByteArray &line : runner.readAll().split('\n')) {
        if (const std::optional<wire::Message> message = wire::decodeMessage(line.toStdString()))
            answer.messages.push_back(*message);
    }
    return answer;
}

std::vector<float> readNpy(const QString &path)
{
    const QByteArray data = readFile(path);
    const QByteArray bytes = data.mid(10 + static_cast<unsigned char>(data[8]));
    std::vector<float> values(bytes.size() / sizeof(float));
    std::memcpy(values.data(), bytes.data(), bytes.size());
    return values;
}

} // namespace

class RunnerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // The kernels' suite has the other fixtures. A dump of fp16 would need converting.
    void theCudaPathAgreesWithPyTorch_data()
    {
        addFixtureRows([](const Fixture &each) {
            return !each.sizes.empty() && each.outputType != DataType::Fp16;
        });
    }

    void theCudaPathAgreesWithPyTorch()
    {
        REQUIRE_EMULATION();
        QFETCH(QString, name);
        QFETCH(bool, fused);
        const QTemporaryDir folder;
        wire::Request request = fixture(name).request(scheduleFor(fused));
        request.dumpFolder = folder.path().toStdString();
        const Answer answer = ask(wire::encode(request));
        QVERIFY2(answer.check().passed, qPrintable(answer.failure()));
        QCOMPARE(answer.samples(), request.trials);
        QCOMPARE(answer.exitCode, 0);
        QVERIFY(errorAgainst(readNpy(folder.filePath("output.npy")), fixture(name).expected) <
                (name.startsWith("conv") ? 3e-3 : roundingErrorOf(fixture(name).outputType)));
    }

    void plantedBugsFailTheCheck_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("planted-index") << "pool-even";
        QTest::newRow("planted-transposition") << "matmul-square";
        QTest::newRow("planted-race") << "attention-many-tokens";
        QTest::newRow("planted-gap") << "attention-even";
        QTest::newRow("planted-flip") << "conv-even";
    }

    void plantedBugsFailTheCheck()
    {
        REQUIRE_EMULATION();
        QFETCH(QString, name);
        const QTemporaryDir folder;
        wire::Request request = fixture(name).request(Schedule::Fused);
        request.dumpFolder = folder.path().toStdString();
        const Answer answer = ask(wire::encode(request), emulatedModule(QTest::currentDataTag()));
        QVERIFY2(answer.last<wire::Result>().check, qPrintable(answer.failure()));
        QVERIFY(!answer.check().passed);
        QCOMPARE(answer.check().fault.code, "differs-from-cpu");
        QCOMPARE(answer.samples(), 0);
        QVERIFY(errorAgainst(readNpy(folder.filePath("output.npy")), fixture(name).expected) >
                1e-2);
    }

    void aGapIsFoundWhereTheOutputReusesMemory()
    {
        REQUIRE_EMULATION();
        // The sum takes the place of the mean, and holds the same numbers.
        const wire::Request request{
            .recipe = recipeFrom("input x [8]\noutput mean(reshape(x, [8, 1]), 1) * 1 + 0").text};
        const Answer answer = ask(wire::encode(request), emulatedModule("planted-gap"));
        VERIFY_CONTAINS(wire::textOf(answer.check().scope).c_str(), "never written");
    }

    void theCpuRunsWithoutAModule()
    {
        wire::Request request = fixture("pool-odd").request(Schedule::Fused);
        request.device = "cpu";
        const Answer answer = ask(wire::encode(request), "/nowhere.so");
        QCOMPARE(std::get<wire::Hello>(answer.messages.front()).protocol, wire::protocolVersion);
        QVERIFY(answer.check().passed);
        QVERIFY(answer.last<wire::Result>().device.isCpu());
    }

    void oneRunnerAnswersSeveralRequests()
    {
        REQUIRE_EMULATION();
        wire::Request run = fixture("conv-even").request(Schedule::Unfused);
        wire::Request plan = run;
        plan.command = wire::Command::Plan;
        run.more = true;
        const Answer answer =
            ask(wire::encode(plan) + '\n' + wire::encode(run) + '\n' + wire::encode(run));
        QCOMPARE(answer.first<wire::Memory>().convolutionBytes, 2 << 20);
        QCOMPARE(answer.samples(), 2 * run.trials);
        QVERIFY(answer.check().passed);
        QCOMPARE(answer.exitCode, 0);
    }

    void aMissingGpuIsExplainedAndNeverReplaced()
    {
        const std::string run = wire::encode(fixture("pool-odd").request(Schedule::Fused));
        const Answer answer = ask(run, "/nowhere.so");
        QCOMPARE(answer.last<wire::Failure>().status, wire::Status::Unavailable);
        QCOMPARE(answer.last<wire::Failure>().blame, wire::Blame::Machine);
        VERIFY_CONTAINS(answer.failure(), "Install the CUDA toolkit");
        QCOMPARE(answer.samples(), 0);
        QCOMPARE(answer.exitCode, 1);
        VERIFY_CONTAINS(ask(run, sourcePath("LICENSE")).failure(), "did not load");

        REQUIRE_EMULATION();
        const ScopedVariable fault("STAND_IN_FAULT", "no-driver");
        VERIFY_CONTAINS(ask(run).failure(), "No NVIDIA driver is installed");
        const auto listed = ask(R"({"protocol":1,"command":"devices"})").last<wire::Devices>();
        QCOMPARE(listed.devices.size(), 1);
        VERIFY_CONTAINS(listed.whyNoGpu.text.c_str(), "No NVIDIA driver");
    }

    void librariesAreFoundUnderCudaHome()
    {
        const QTemporaryDir home;
        const ScopedVariable variable("CUDA_HOME", home.path());
        QVERIFY(!openNvidiaLibrary("libmade-up.so.1"));
        Dl_info loaded{};
        QVERIFY(dladdr(reinterpret_cast<void *>(&qVersion), &loaded) != 0);
        QVERIFY(QDir(home.path()).mkdir("lib64"));
        QVERIFY(QFile::link(loaded.dli_fname, home.filePath("lib64/libmade-up.so.1")));
        QVERIFY(openNvidiaLibrary("libmade-up.so.1"));
    }

    void badRequestsAreAnswered_data()
    {
        QTest::addColumn<QString>("request");
        QTest::addColumn<QString>("message");
        QTest::newRow("not JSON") << "hello" << "not a JSON object";
        QTest::newRow("protocol") << R"({"protocol":2})" << "speaks protocol 1";
        QTest::newRow("word") << R"({"protocol":1,"cache":"hot"})" << "'cache': unknown value";
        QTest::newRow("trials") << R"({"protocol":1,"trials":0})" << "trials must be";
        QTest::newRow("recipe") << R"({"protocol":1,"device":"cpu"})" << "holds no recipe";
    }

    void badRequestsAreAnswered()
    {
        QFETCH(QString, request);
        QFETCH(QString, message);
        const Answer answer = ask(request.toStdString());
        VERIFY_CONTAINS(answer.failure(), message);
        QCOMPARE(answer.last<wire::Failure>().blame, wire::Blame::Workload);
    }

    void foreignLinesArePassedOverAndDamagedOnesAreNot()
    {
        QVERIFY(!wire::decodeMessage("Welcome to the cluster"));
        QVERIFY(!wire::decodeMessage(R"({"type":"something-newer"})"));
        const auto phase = wire::decodeMessage(R"({"type":"phase","name":"something-newer"})");
        QCOMPARE(std::get<wire::Phase>(phase.value_or(wire::Hello())).stage,
                 wire::Stage::Preparing);
        QVERIFY_THROWS_EXCEPTION(wire::Error, wire::decodeMessage(R"({"type":"sample","ns":"x"})"));
    }
};

ADD_SUITE(RunnerTest, QCoreApplication)
#include "tst_runner.moc"
