#include "tests/support/every_kind.h"

#include "models/rerun/open_collection.h"
#include "models/session/keep_rerun.h"
#include "models/store/collection.h"
#include "tests/support/boards.h"
#include "tests/support/files.h"
#include "tests/support/reruns.h"
#include "tests/support/samples.h"

namespace ks::test {
namespace {

void keepInLibrary(const Run &run, const RerunOutcome &outcome)
{
    if (const QString failure = keepRerun(run, outcome); !failure.isEmpty())
        qFatal("%s", qPrintable(failure));
}

void keepRerunsOfEveryKind(const CatalogPtr &catalog)
{
    constexpr const char *gpu = "NVIDIA H100 PCIe";
    const Run report = runNamed(*catalog, eagerRmsNorm);
    keepInLibrary(report, madeUp(report, {}, gpu, 20));
    keepInLibrary(report, madeUp(report, {.engine = "torch"}, "NVIDIA L4", 90));
    keepInLibrary(
        report, finish(catalog, report.row(),
                       {.device = "cpu", .sizes = {{"batch_size", 1}, {"dim1", 8}}, .trials = 3}));
    RerunOutcome pair =
        madeUp(report, {.candidate = Candidate{"mine.py", "ModelNew = Model"}}, gpu, 9);
    pair.cases[0].baselineNs = madeUp(report, {}, gpu, 21).cases[0].samplesNs;
    keepInLibrary(report, pair);
    RerunOutcome failed = madeUp(report, {.schedule = Schedule::Fused}, gpu, 1);
    failed.status = wire::Status::IncorrectNumerical;
    failed.failure = QString("It is made up to be wrong.");
    keepInLibrary(report, failed);
    const Run entry = runNamed(*catalog, "picks");
    keepInLibrary(entry, madeUp(entry, {.code = Code::Reference}, gpu, 2));
    const Run suite = runNamed(*catalog, "theirs/1");
    keepInLibrary(suite, finish(catalog, suite.row(), {.device = "cpu", .trials = 2}));
}

} // namespace

QStringList writeEveryKindOfRun(const Folder &folder)
{
    std::vector<BoardEntry> entries = threeEntries();
    entries.push_back(
        {.name = "picks", .author = "eve", .code = "pass", .source = BoardEntry::FlashInfer});
    entries.push_back({.name = "private", .author = "eve", .source = BoardEntry::Sol});
    folder.write("open/catalog.jsonl", exportOf(entries));
    folder.write("open/suite.jsonl", jsonLines({suiteReport("geomean")}));
    folder.write("open/page.txt", pageOf(bundle("page", 1500), 2));
    for (int day = 1; day <= 12; ++day)
        folder.write(QString("open/nightly/%1.json").arg(day),
                     nightlyResult(day, {{"flat", 50}, {"worse", day < 7 ? 100 : 130}}));
    QStringList paths = {samplePath, folder.path("open")};
    for (const char *name :
         {"flashinfer", "kernelbench", "liger.csv", "nvbench.json", "profiles/pytorch.json",
          "profiles/ncu-raw.csv", "profiles/nsys-trace.csv"})
        paths << samplePathOf(name);
    keepRerunsOfEveryKind(openCollection(paths));
    return paths;
}

} // namespace ks::test
