// `fetch python`, with the real venv and pip, and an index of made-up wheels on loopback.

#include "cuda/wire/packages.h"
#include "cuda/wire/requirements.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>

using namespace ks;
using namespace ks::test;

class EnvironmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        useFreshHome();
        qputenv("no_proxy", "127.0.0.1");
        qputenv("PIP_CONFIG_FILE", "/dev/null");
        for (const char *variable : {"PIP_EXTRA_INDEX_URL", "CUDA_HOME", "CUDA_PATH"})
            qunsetenv(variable);
    }

    void itHoldsCompilersAndGetsPackagesAtTheBoardsVersions()
    {
        if (const system::Python system = system::findPython("python3", {"ensurepip"});
            !system.missing.empty() || !system.hasTool("Python.h"))
            QSKIP("The system's Python lacks venv or its headers, so conda-forge would be asked.");
        for (const char *name : wire::commonPackages)
            offerWheel(name, "1");
        offerWheel("torch", "2.12.0", {"torch/__init__.py"});
        offerWheel("triton", "3.7.0", {"triton/__init__.py"});
        offerWheel("cuda-toolkit", "13.0.2",
                   {"nvidia/cu13/bin/nvcc", "nvidia/cu13/lib/libcudart.so.13"});
        offerWheel("nvidia-cutlass-dsl", "4.5.2", {"cutlass/__init__.py"});
        offerWheel("nvidia-cutlass-dsl", "9.0", {"cutlass/__init__.py"});
        const Output made = fetch({"--for", "cuda13"});
        QVERIFY2(made.status == 0, qPrintable(made.errors));

        const std::string path = system::ownEnvironment() + "/bin/python3";
        const wire::Requirements needs{.packages = {"triton", "cutlass"}, .tools = {"nvcc"}};
        const auto lacks = [&] {
            return wire::textOf(missingSoftware(needs, system::findPython(path, needs.packages)));
        };
        VERIFY_CONTAINS(
            lacks().c_str(),
            "lacks cutlass. Install that with: kernelscope fetch python --package cutlass");
        // A replay takes this environment's nvcc before the system's, and can link its libraries.
        const Output found =
            runProgram(path.c_str(),
                       {"-Bc",
                        "import os, runpy, sys\nrunpy.run_path(sys.argv[1])['activate']()\n"
                        "print(os.path.realpath(os.environ['CUDA_HOME'] + '/lib64/libcudart.so'))",
                        sourcePath("cuda/torch/kernelscope_torch/toolchain.py")});
        VERIFY_CONTAINS(found.out, "site-packages/nvidia/cu13/lib/libcudart.so.13");

        m_site.requests.clear();
        QCOMPARE(fetch({"--package", "cutlass"}).status, 0);
        QCOMPARE(m_site.requests, (QStringList{"/simple/nvidia-cutlass-dsl/",
                                               "/nvidia_cutlass_dsl-4.5.2-py3-none-any.whl"}));
        QCOMPARE(lacks(), "");
        // A failure leaves the environment as it was.
        VERIFY_CONTAINS(fetch({"--package", "helion"}).errors, "The installation failed");
        QCOMPARE(lacks(), "");
    }

    void aPackageThatIsNotKnownIsRefused()
    {
        const Output output = fetch({"--package", "anybodys"});
        QCOMPARE(output.status, 2);
        VERIFY_CONTAINS(output.errors, "cutlass");
        QVERIFY(!exists(system::ownEnvironment().c_str()));
    }

    void theDriverChoosesThePyTorch()
    {
        const auto chosen = [&] {
            return wire::pyTorchFor(
                       wire::stackOfThisMachine(m_folder.path("modules").toStdString()))
                .requirements.front();
        };
        QCOMPARE(chosen(), "torch==2.12.0");
        m_folder.write("modules/amdgpu/version", "");
        QCOMPARE(chosen(), "torch==2.10.0+rocm7.1");
        m_folder.write("modules/nvidia/version", "570.133.20\n");
        QCOMPARE(chosen(), "torch==2.10.0");
        m_folder.write("modules/nvidia/version", "580.65.06\n");
        QCOMPARE(chosen(), "torch==2.12.0");
    }

private:
    /// Its files are empty programs.
    void offerWheel(const QString &name, const QString &version, const QStringList &files = {})
    {
        const char *script =
            "import sys, zipfile\npath, stem, *files = sys.argv[1:]\nname, version = "
            "stem.split('-')\n"
            "with zipfile.ZipFile(path, 'w') as wheel:\n"
            "    for file in map(zipfile.ZipInfo, files):\n"
            "        file.external_attr = 0o100755 << 16\n        wheel.writestr(file, '')\n"
            "    wheel.writestr(stem + '.dist-info/RECORD', '')\n"
            "    wheel.writestr(stem + '.dist-info/WHEEL', 'Wheel-Version: 1.0\\nRoot-Is-Purelib: "
            "true\\n')\n"
            "    wheel.writestr(stem + '.dist-info/METADATA', f'Metadata-Version: 2.1\\nName: "
            "{name}\\nVersion: {version}\\n')\n";
        const QString stem = QString(name).replace('-', '_') + '-' + version;
        runProgram("python3", QStringList{"-c", script, m_folder.path("wheel"), stem} + files);
        const QString address = '/' + stem + "-py3-none-any.whl";
        m_site.answers[address] = {readFile(m_folder.path("wheel"))};
        WebServer::Answer &page = m_site.answers["/simple/" + name + '/'];
        page.headers = "Content-Type: text/html\r\n";
        page.body += "<a href=\"" + address.toUtf8() + "\">wheel</a>";
    }

    Output fetch(const QStringList &more) const
    {
        return kernelscopeOnline(QStringList{"fetch", "python", "--from", m_site.url("/simple")} +
                                 more);
    }

    Folder m_folder;
    WebServer m_site;
};

ADD_SUITE(EnvironmentTest, QCoreApplication)
#include "tst_environment.moc"
