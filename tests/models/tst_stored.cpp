// What users stored with 0.2.0 must open in every later version. That release wrote the files in
// stored/0.2.0, apart from the recipe, which is the example of the first manual. Never change them.
// Those in stored/own-problem are the first with a problem of the user's and with several files.
// Those in stored/machine-code are the first with machine code, and with the stand-in's counters.

#include "models/present/rerun/result_text.h"
#include "models/rerun/engines/native/recipe_book.h"
#include "models/rerun/open_collection.h"
#include "models/store/fetch/source_code.h"
#include "models/store/library/kernel_records.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/reruns.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <filesystem>

using namespace ks;
using namespace ks::test;

class StoredTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        useFreshHome();
        for (const auto &[folder, variable] :
             {std::pair("data", "XDG_DATA_HOME"), {"config", "XDG_CONFIG_HOME"}}) {
            std::filesystem::create_directories(qgetenv(variable).toStdString());
            std::filesystem::copy(
                sourcePath("tests/models/stored/0.2.0").toStdString() + "/" + folder,
                qgetenv(variable).toStdString(), std::filesystem::copy_options::recursive);
        }
    }

    void aSuitesEntryHasItsCasesAndItsScore()
    {
        const CatalogPtr catalog = openCollection({});
        QCOMPARE(diagnosticsOf(*catalog), "");
        const Run local = localRuns(*catalog).at(0);
        QCOMPARE(noteOn(local), "Kept to test that stored suites open.");
        const RerunSummary summary = RerunSummary::of(local).value_or(RerunSummary());
        QCOMPARE(summary.cases.size(), 3);
        double product = 1;
        for (std::size_t i = 0; i < 3; ++i) {
            QCOMPARE(summary.cases[i].axes.at("m"), suiteRows[i]);
            product *= summary.cases[i].meanNs;
        }
        QCOMPARE(summary.meanNs(), 223229.53753457827);
        QCOMPARE(std::cbrt(product), summary.meanNs());
        // The report is not open, so the verdict comes from the entry's own copy of it.
        const std::optional<StoredRerun> stored = StoredRerun::of(local);
        QVERIFY(stored && stored->checked.externalId() == "made-up/1");
    }

    void aCandidatesVersionsHaveTheirSourceAndTheirBaselines()
    {
        const CatalogPtr catalog = openCollection({});
        std::vector<Run> versions = localRuns(*catalog);
        std::erase_if(versions, [](const Run &run) {
            return run.implementationName() != "Candidate norm.py";
        });
        QCOMPARE(versions.size(), 2);
        const auto sourceOf = [](const Run &run) {
            return toQString(candidateSourceOf(run).value_or(SourceCode()).content);
        };
        VERIFY_CONTAINS(sourceOf(versions[0]), "x / torch.sqrt(");
        VERIFY_CONTAINS(sourceOf(versions[1]), "x * torch.rsqrt(");
        const VersionStanding standing = standingOfVersion(versions[1], defaultMargin);
        QVERIFY(standing.previous && standing.previous->digest == versions[0].digest());
        const RerunSummary summary = RerunSummary::of(versions[1]).value_or(RerunSummary());
        QCOMPARE(summary.cases.at(0).samplesNs.size(), 3);
        QCOMPARE(summary.cases.at(0).baselineNs.size(), 3);
    }

    void anOwnProblemsKernelsHaveTheirVersionsFilesAndWork()
    {
        addStored("own-problem");
        const CatalogPtr catalog = openCollection({});
        QCOMPARE(diagnosticsOf(*catalog), "");
        std::map<QString, OwnKernel> kernels;
        for (const OwnKernel &kernel : kernelsIn(*catalog))
            kernels[kernel.name] = kernel;
        QCOMPARE(kernels.size(), 3);
        QCOMPARE(kernels["in_python.py"].problem, "/srv/kernels/gated_norm.py");
        QCOMPARE(kernels["in_python.py"].sizes, "rows=4");

        const std::vector<KernelVersion> versions = versionsOf(*catalog, kernels["in_python.py"]);
        QCOMPARE(versions.size(), 2);
        const Run latest(*catalog, versions[0].runs.at(0));
        VERIFY_CONTAINS(
            toQString(candidateSourceOf(latest).value_or(SourceCode()).neighbours["gates.py"]),
            "reciprocal");
        QCOMPARE(latest.workload().work.bytes, 4 * (3 * 4 * 200 + 200));
        QVERIFY(standingOfVersion(latest, defaultMargin).previous);

        const Run checked(*catalog, versionsOf(*catalog, kernels["in_triton.py"]).at(0).runs.at(0));
        QVERIFY(checked.passed() && !checked.nanoseconds());
    }

    void aVersionHasItsMachineCodeAndItsCounters()
    {
        addStored("machine-code");
        const CatalogPtr catalog = openCollection({});
        QCOMPARE(diagnosticsOf(*catalog), "");
        std::vector<Run> runs = localRuns(*catalog);
        std::erase_if(runs, std::not_fn(hasKeptKernels));
        QCOMPARE(runs.size(), 1);
        const InspectedKernel kernel = kernelsKeptFor(runs[0]).at(0);
        const wire::MachineCode code = kernel.code.value_or(wire::MachineCode());
        QCOMPARE(code.registers, 12);
        QCOMPARE(code.stackBytes, 2048);
        QCOMPARE(code.files.at(0), "rectify.cu");
        QCOMPARE(code.ptx.at(0).text, ".visible .entry rectify(");
        QCOMPARE(std::ranges::count_if(code.sass, std::not_fn(&wire::CodeLine::isLabel)), 23);
        QCOMPARE(code.block, 64);
        QCOMPARE(code.dynamicSharedBytes, 0);
        QCOMPARE(kernel.counters.value_or(Counters()).metrics.at(2).value, 6144);
        QCOMPARE(kernel.sampled.stalls.at(0).reasons.at("long_sb"), 5);
    }

    void anInterruptedQueueGoesOn()
    {
        // The queue starts its runners through this prefix, and finds them on the PATH.
        const QString prefix = m_folder.write("gpu-prefix", "#!/bin/sh\nexec \"$@\"\n");
        QVERIFY(QFile::setPermissions(prefix, QFile::ReadOwner | QFile::ExeOwner));
        const ScopedVariable path("PATH", m_folder.path() + ':' + programPath({}) + ':' +
                                              qEnvironmentVariable("PATH"));
        const Output resumed = kernelscope(
            {"rerun", "--resume", "--format", "json", "--report", m_folder.path("all.csv")});
        QVERIFY2(resumed.status == 0, qPrintable(resumed.errors));
        QCOMPARE(resumed.parsed().size(), 2);
        COMPARE_JSON(resumed.parsed()[0]["externalId"], "made-up/2");
        QCOMPARE(resumed.parsed()[1]["cases"][2]["samplesNs"].size(), 3);
        VERIFY_CONTAINS(resumed.errors, "Not comparable: 3");
        QCOMPARE(readFile(m_folder.path("all.csv")).count("not-comparable"), 3);
    }

    void settingsAndARecipeOfNotation1AreRead()
    {
        const nlohmann::json saved = kernelscope("targets --format json").parsed()[1];
        COMPARE_JSON(saved["via"], "ssh gpu-box");
        COMPARE_JSON(saved["gpus"], 2);
        const RecipeBook book;
        QCOMPARE(book.users().size(), 1);
        QCOMPARE(book.users()[0].name, "gated-silu");
    }

private:
    static void addStored(const QString &name)
    {
        std::filesystem::copy(sourcePath("tests/models/stored/" + name).toStdString(),
                              qgetenv("XDG_DATA_HOME").toStdString(),
                              std::filesystem::copy_options::recursive |
                                  std::filesystem::copy_options::skip_existing);
    }

    Folder m_folder;
};

ADD_SUITE(StoredTest, QCoreApplication)
#include "tst_stored.moc"
