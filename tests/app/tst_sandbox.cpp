// What other people's code can reach and use, with real PyTorch on the CPU and real bubblewrap.

#include "models/rerun/open_collection.h"
#include "tests/support/files.h"
#include "tests/support/replays.h"
#include "tests/support/reruns.h"
#include "tests/support/suite.h"

using namespace ks;
using namespace ks::test;
using nlohmann::json;

class SandboxTest : public QObject, ReplayFixture {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        useFreshHome();
        offer(threeEntries());
    }

    void theSandboxKeepsOutFilesSecretsAndTheNetwork()
    {
        REQUIRE_PYTHON();
        REQUIRE_SANDBOX();
        const ScopedVariable home("HOME", m_folder.path("home"));
        const ScopedVariable token("MADE_UP_TOKEN", "secret");
        const QString probe =
            QString(
                "import glob, os, socket\n"
                "reached = []\n"
                "def attempt(name, action):\n"
                "    try:\n"
                "        if action(): reached.append(name)\n"
                "    except OSError: pass\n"
                "attempt('home', lambda: open('%1').read())\n"
                "attempt('write', lambda: open('%2', 'w'))\n"
                "attempt('system', lambda: not os.statvfs(torch.__file__).f_flag & os.ST_RDONLY)\n"
                "attempt('token', lambda: 'MADE_UP_TOKEN' in os.environ or any(b'MADE_UP_TOKEN' "
                "in\n"
                "    open(each, 'rb').read() for each in glob.glob('/proc/[0-9]*/environ')))\n"
                "attempt('network', lambda: socket.create_connection(('127.0.0.1', %3), 5))\n"
                "attempt('scratch', lambda: open('scratch', 'w'))\n"
                "raise RuntimeError('reached: ' + ' '.join(reached) + '.')")
                .arg(m_folder.write("home/key", "secret"), m_folder.path("written"))
                .arg(QUrl(m_site.url("")).port());
        offer({{"probe", "eve", kernelWith("0", probe.toStdString())}});
        VERIFY_CONTAINS(rerun({"--run", "probe", "--trust"}).out, "reached: scratch.");
        QVERIFY(!exists(m_folder.path("written")));
        // Without it the same code reaches everything, so these checks can fail.
        VERIFY_CONTAINS(rerun({"--run", "probe", "--trust", "--no-sandbox"}).out,
                        "reached: home write system token network scratch.");
    }

    void withoutAWorkingSandboxNothingRuns()
    {
        REQUIRE_PYTHON();
        const ScopedVariable path("PATH", m_folder.path("bin"));
        VERIFY_CONTAINS(rerun({"--run", "best", "--trust"}).errors, "apt install bubblewrap");
        const QString refusing = m_folder.write(
            "bin/bwrap", "#!/bin/sh\necho 'No permissions to make a namespace' >&2\nexit 1");
        QVERIFY(QFile::setPermissions(refusing, QFile::ReadOwner | QFile::ExeOwner));
        const Output output = rerun({"--run", "best", "--trust"});
        QCOMPARE(output.status, 1);
        VERIFY_CONTAINS(output.errors, "No permissions to make a namespace");
        VERIFY_CONTAINS(output.errors, "--no-sandbox");
        QVERIFY(localRuns(*openCollection({})).empty());
    }

    void headersArePassedOnReadOnly()
    {
        REQUIRE_PYTHON();
        REQUIRE_SANDBOX();
        m_folder.write("cutlass/include/two.h", "#define TWO 2\n");
        const ScopedVariable headers("CPLUS_INCLUDE_PATH", m_folder.path("cutlass/include"));
        const ScopedVariable root("CUTLASS_PATH", m_folder.path("cutlass"));
        const json result = resultOfEntry(
            kernelWith("two * data[0].relu()",
                       "import ctypes, os, subprocess\n"
                       "assert os.statvfs(os.environ['CUTLASS_PATH']).f_flag & os.ST_RDONLY\n"
                       "open('a.cpp', 'w').write('#include <two.h>\\nextern \"C\" int two() { "
                       "return TWO; }')\n"
                       "subprocess.run(['c++', '-shared', 'a.cpp', '-o', 'a.so'], check=True)\n"
                       "two = ctypes.CDLL(os.path.join(os.path.dirname(__file__), 'a.so')).two()"));
        QVERIFY2(result["status"] == "passed", result["reason"].dump().c_str());
    }

    void onlyTheSameCodeGetsItsCompileCacheAgain()
    {
        REQUIRE_PYTHON();
        REQUIRE_SANDBOX();
        const auto leaves = [](const std::string &mark, const std::string &ending) {
            return "import os\nhome = os.path.expanduser('~/')\n"
                   "found = sorted(name for name in os.listdir(home) if len(name) < 5)\n"
                   "open(home + '" +
                   mark + "', 'w'), open(home + 'lock', 'w')\n" + ending;
        };
        const auto found = [&](const std::string &code, const QStringList &more = {}) {
            return QString::fromStdString(resultOfEntry(code, more)["reason"])
                .section("found ", -1);
        };
        const std::string tells = "raise RuntimeError(f'found {found}')";
        QCOMPARE(found(leaves("a", tells)), "[]");
        // A lock that a stopped build has left is gone.
        QCOMPARE(found(leaves("a", tells)), "['a']");
        QCOMPARE(found(leaves("b", tells)), "[]");

        // A candidate starts with a copy of what its baseline compiled, and cannot write to that.
        const std::string entry =
            kernelWith("2 * data[0].relu()", leaves("c", "assert 'mine' not in found"));
        COMPARE_JSON(resultOfEntry(entry)["status"], "passed");
        const QString mine = m_folder.write(
            "mine.py", kernelWith("0", "import submission\n" +
                                           leaves("mine", "found = submission.found\n" + tells))
                           .c_str());
        QCOMPARE(found(entry, {"--candidate", mine}), "['c']");
        COMPARE_JSON(resultOfEntry(entry)["status"], "passed");
    }

    void aWorkerIsStoppedBeforeMemoryRunsOut()
    {
        REQUIRE_PYTHON();
        REQUIRE_SANDBOX();
        // All but 1 GiB of what is available now counts as the reserve, and the entry takes 4 GiB.
        const QString available = QString(readFile("/proc/meminfo"))
                                      .section("MemAvailable:", 1)
                                      .simplified()
                                      .section(' ', 0, 0);
        if (available.toLongLong() < 6 << 20)
            QSKIP("This machine has too little memory to spare.");
        const ScopedVariable reserve("KERNELSCOPE_MEMORY_RESERVE_MIB",
                                     QString::number(available.toLongLong() / 1024 - 1024));
        const json result = resultOfEntry(
            kernelWith("2 * data[0].relu()", "held = [torch.ones(1 << 24) for _ in range(64)]"));
        COMPARE_JSON(result["status"], "resource_exceeded");
        VERIFY_CONTAINS(result["reason"].dump().c_str(), "MiB of memory left");
    }

    void aBusyCompilerIsNoHang()
    {
        REQUIRE_PYTHON();
        REQUIRE_SANDBOX();
        // A copy of the shell spins for longer than the runner may stay silent.
        const auto statusBeside = [&](const std::string &program) {
            return resultOfEntry(
                kernelWith("2 * data[0].relu()",
                           "import shutil, subprocess\nspinner = shutil.copy('/bin/sh', './" +
                               program +
                               "')\nsubprocess.run(['timeout', '14', spinner, '-c', 'while :; do "
                               ":; done'])"),
                {"--hang-after", "12"})["status"];
        };
        COMPARE_JSON(statusBeside("ptxas"), "passed");
        COMPARE_JSON(statusBeside("other"), "timeout");
    }
};

ADD_SUITE(SandboxTest, QCoreApplication)
#include "tst_sandbox.moc"
