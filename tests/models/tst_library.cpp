#include "models/catalog/storage/text_order.h"
#include "models/import/collect/raw_samples.h"
#include "models/present/plots/plots.h"
#include "models/present/reports/attestation.h"
#include "models/present/rerun/explanation.h"
#include "models/rerun/open_collection.h"
#include "models/session/keep_rerun.h"
#include "models/store/library/library.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/reruns.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QScopeGuard>
#include <QThread>
#include <csignal>
#include <random>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace ks;
using namespace ks::test;

namespace {

constexpr const char *h100 = "NVIDIA H100 PCIe";

/// Every file of the library with its content, hidden ones too.
QMap<QString, QByteArray> snapshot()
{
    QMap<QString, QByteArray> files;
    for (QDirIterator it(Library().folder(), QDir::Files | QDir::Hidden,
                         QDirIterator::Subdirectories);
         it.hasNext();) {
        const QString path = it.next();
        files[path] = readFile(path);
    }
    return files;
}

/// All that a user can see of each run, in the order shown.
QString everythingIn(const Catalog &catalog)
{
    QString text = listingOf(catalog) + diagnosticsOf(catalog);
    for (const Row row : catalog.order) {
        const Run run(catalog, row);
        text += detailsTextOf(run).join('\n') + noteOn(run) +
                QString(" %1 %2\n")
                    .arg(rerunsOf(catalog, run.digest()).size())
                    .arg(rawSamplesOrNone(run).size());
    }
    return text;
}

/// Another process that keeps reruns, and writes a byte to a pipe after each.
class Writer {
public:
    Writer(const Run &run, double firstMs, int count)
    {
        RerunOutcome outcome = madeUp(run, {}, h100, firstMs);
        std::array<int, 2> ends{};
        m_id = pipe(ends.data()) == 0 ? fork() : -1;
        if (m_id < 0)
            qFatal("No process could be made.");
        if (m_id == 0) {
            for (int i = 0; i < count; ++i) {
                outcome.cases[0].samplesNs[0] += 1000;
                if (!keepRerun(run, outcome, "a note").isEmpty() || write(ends[1], ".", 1) != 1)
                    _exit(1);
            }
            _exit(0);
        }
        close(ends[1]);
        m_saved = ends[0];
    }

    bool awaitOne() const
    {
        char byte = 0;
        return read(m_saved, &byte, 1) == 1;
    }
    void kill() const { ::kill(m_id, SIGKILL); }
    /// Waits for its end, and gives how many more it said it had saved.
    int finish() const
    {
        int count = 0;
        while (awaitOne())
            ++count;
        close(m_saved);
        waitpid(m_id, nullptr, 0);
        return count;
    }

private:
    pid_t m_id = 0;
    int m_saved = 0;
};

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        useFreshHome();
        m_sample = openCollection({});
    }

    void aRerunComesBackWithItsVerdictSamplesAndNote()
    {
        RerunOutcome outcome = madeUp(reported(), {.cache = wire::Cache::Cold}, h100, 21.9);
        outcome.conditions = {{"throttled_samples", 1}, {"sm_clock_min_mhz", 1200}};
        QCOMPARE(keepRerun(reported(), outcome, "fans <b>up</b>"), "");
        const CatalogPtr catalog = openCollection({});
        QCOMPARE(diagnosticsOf(*catalog), "");
        const Run local = localRuns(*catalog).at(0);
        QCOMPARE(local.badges(), QStringList("local"));
        QCOMPARE(readRawSamples(local).ns, outcome.cases[0].samplesNs);
        QCOMPARE(noteOn(local), "fans <b>up</b>");
        QCOMPARE(subjectOf(local), reported().digest());

        // Also where the report is not loaded.
        const CatalogPtr alone = openCollection(
            {m_folder.write("other", jsonLines({bundle("a", 1)}))}, {}, WithLibrary::Always);
        const Explanation live = explain(reported(), outcome);
        for (const Run &run : {local, localRuns(*alone).at(0)}) {
            const std::optional<StoredRerun> stored = StoredRerun::of(run);
            const Explanation again =
                stored ? explain(stored->checked, stored->summary) : Explanation();
            QCOMPARE(again.reason, live.reason);
            QCOMPARE(again.localShare, live.localShare);
            QCOMPARE(again.reportedShare, live.reportedShare);
            QVERIFY(std::ranges::equal(again.differences, live.differences, {}, &Difference::text,
                                       &Difference::text));
        }
        VERIFY_CONTAINS(kernelscope({"show", "--run", eagerRmsNorm}).out,
                        "21.9 ms · Matches · KernelScope unfused · H100 PCIe · fans <b>up</b>");
        QCOMPARE(kernelscope({"verify", Library().folder()}).status, 0);
    }

    void addingSavedRerunsGivesWhatReadingAllAgainDoes()
    {
        std::mt19937 random(7); // NOLINT(bugprone-random-generator-seed): the test is to repeat.
        CatalogPtr catalog = m_sample;
        for (int step = 0; step < 25; ++step) {
            for (auto count = 1 + random() % 2; count > 0; --count) {
                const Run run(*m_sample, random() % 4 * 5);
                const RerunOptions options =
                    std::array<RerunOptions, 4>{{{},
                                                 {.schedule = Schedule::Fused},
                                                 {.sizes = {{"batch_size", 2}}},
                                                 {.engine = "torch"}}}[random() % 4];
                const char *gpu = std::array{h100, "NVIDIA L4"}[random() % 2];
                QCOMPARE(keepRerun(
                             run, madeUp(run, options, gpu, static_cast<double>(20 + random() % 3)),
                             "noted"),
                         "");
            }
            const QString before = everythingIn(*catalog);
            const CatalogPtr earlier =
                std::exchange(catalog, openCollection({}, {.earlier = catalog}));
            QCOMPARE(everythingIn(*catalog).split('\n'),
                     everythingIn(*openCollection({})).split('\n'));
            // Only a catalog that was added to keeps the very recipes of the earlier one.
            QCOMPARE(catalog->recipes, m_sample->recipes);
            // Nor may a second addition to the same catalog disturb the first.
            const QString after = everythingIn(*catalog);
            QCOMPARE(everythingIn(*openCollection({}, {.earlier = earlier})), after);
            QCOMPARE(everythingIn(*catalog), after);
            QCOMPARE(everythingIn(*earlier), before);
        }
    }

    void aNoteOrADeletionBesideANewRerunIsSeenToo()
    {
        keep(30);
        keep(31);
        for (const QString change : {"note", "edit", "delete"}) {
            const CatalogPtr earlier = openCollection({});
            const QString entry = localRuns(*earlier).at(0).libraryFile();
            QThread::msleep(20);
            if (change == "edit")
                writeFile(QFileInfo(entry).path() + '/' + Library::noteFile, "by hand");
            else
                QCOMPARE(change == "note" ? Library().setNote(entry, "later")
                                          : Library().remove(entry),
                         "");
            keep(32);
            QCOMPARE(everythingIn(*openCollection({}, {.earlier = earlier})),
                     everythingIn(*openCollection({})));
        }
    }

    void addedTextsFindTheirPositions()
    {
        StringPool pool;
        std::vector<std::uint32_t> positions;
        std::vector<StringId> all;
        for (const auto &texts :
             {std::array{"m=64", "b", "M=8"}, {"a", "m=128", "z"}, {"B", "m=9", "0"}}) {
            for (const char *text : texts)
                all.push_back(pool.intern(text));
            addPositionsOfNewTexts(pool, positions);
            QCOMPARE(positions, positionsOfTexts(pool, all));
        }
    }

    void rerunsRankAmongThemselvesOnly()
    {
        keep(30);
        keep(1);
        QCOMPARE(keepRerun(reported(), madeUp(reported(), {.schedule = Schedule::Fused}, h100, 9)),
                 "");
        QCOMPARE(keepRerun(reported(), madeUp(reported(), {.cache = wire::Cache::Cold}, h100, 5)),
                 "");
        QCOMPARE(keepRerun(reported(), madeUp(reported(), {.engine = "torch"}, h100, 2)), "");
        QCOMPARE(keepRerun(reported(), madeUp(reported(), {.device = "cpu"}, "Some CPU", 3)), "");
        const CatalogPtr catalog = openCollection({});
        QStringList ranks;
        for (const Run &run : localRuns(*catalog))
            ranks << QString("%1/%2").arg(run.rank()).arg(run.group().ranked);
        QCOMPARE(ranks.join(' '), "3/3 1/3 2/3 1/1 1/1 1/1");
        const Run published = runNamed(*catalog, eagerRmsNorm);
        QCOMPARE(published.rank(), 2);
        QCOMPARE(published.groupMembers().size(), 2);
        QCOMPARE(published.evidence(), Evidence::Reported);

        const Plot history = rerunHistoryPlot(published);
        QCOMPARE(history.series.front().marks.size(), 2);
        QCOMPARE(history.series.front().marks.front().y, 30e6);
        QCOMPARE(history.series.back().marks.front().y, 21.7e6);
        VERIFY_CONTAINS(history.caption,
                        "as they failed or ran on the CPU or at another shape: 1.");
    }

    void aFailureIsKeptAndAnUnreachedDeviceIsNot()
    {
        RerunOutcome outcome = madeUp(reported(), {}, h100, 1);
        outcome.failure = QString("It broke.");
        for (const wire::Status status : {wire::Status::Unavailable, wire::Status::Timeout}) {
            outcome.status = status;
            QCOMPARE(keepRerun(reported(), outcome), "");
        }
        const CatalogPtr catalog = openCollection({});
        QCOMPARE(diagnosticsOf(*catalog), "");
        QCOMPARE(localRuns(*catalog).size(), 1);
        const Run local = localRuns(*catalog).at(0);
        QCOMPARE(local.badges(), (QStringList{"local", "timeout"}));
        QVERIFY(!local.value() && local.rank() == 0);
        QCOMPARE(inWords(RerunSummary::of(local).value_or(RerunSummary()).failure), "It broke.");
    }

    void aKillAtAnyMomentLosesNothingSaved()
    {
        constexpr int kills = 25;
        std::mt19937 random(7);
        std::size_t saved = 0;
        for (int round = 0; round < kills; ++round) {
            const Writer writer(reported(), 10 + round, 1000);
            QVERIFY(writer.awaitOne());
            usleep(random() % 20'000);
            writer.kill();
            saved += 1 + writer.finish();
        }
        const CatalogPtr catalog = openCollection({});
        QCOMPARE(diagnosticsOf(*catalog), "");
        const std::vector<Run> runs = localRuns(*catalog);
        // A writer can die between saving and saying so.
        QVERIFY(runs.size() >= saved && runs.size() <= saved + kills);
        for (const Run &run : runs)
            QVERIFY(readRawSamples(run).ns.size() == 3 && noteOn(run) == "a note");
    }

    void twoCopiesWriteAtOnce()
    {
        const Writer one(reported(), 10, 20);
        const Writer other(reported(), 20, 20);
        QCOMPARE(one.finish() + other.finish(), 40);
        const CatalogPtr catalog = openCollection({});
        QCOMPARE(diagnosticsOf(*catalog), "");
        QCOMPARE(localRuns(*catalog).size(), 40);
    }

    // A limit on the size of files makes write() fail part of the way, as a full disk does.
    void aFullDiskIsReportedAndChangesNothing()
    {
        QCOMPARE(keepRerun(reported(), madeUp(reported(), {}, h100, 20), "the old note"), "");
        const QMap<QString, QByteArray> before = snapshot();
        const CatalogPtr catalog = openCollection({});
        QStringList failures;
        for (const rlim_t room : {0, 100, 3000}) {
            rlimit limit{};
            getrlimit(RLIMIT_FSIZE, &limit);
            const auto restore = qScopeGuard([limit] { setrlimit(RLIMIT_FSIZE, &limit); });
            std::signal(SIGXFSZ, SIG_IGN);
            limit.rlim_cur = room;
            setrlimit(RLIMIT_FSIZE, &limit);
            failures << keepRerun(reported(), madeUp(reported(), {}, h100, 21))
                     << Library().setNote(localRuns(*catalog).at(0).libraryFile(),
                                          QString(4000, 'x'));
        }
        for (const QString &failure : std::as_const(failures))
            VERIFY_CONTAINS(failure, "Cannot write");
        QCOMPARE(snapshot(), before);
    }

    void aDamagedEntryNeverHidesTheOthers()
    {
        for (int i = 0; i < 8; ++i)
            keep(20 + i);
        CatalogPtr catalog = openCollection({});
        QStringList paths;
        for (const Run &run : localRuns(*catalog))
            paths << run.libraryFile();
        writeFile(paths[0], readFile(paths[0]).left(700));
        writeFile(paths[1], "");
        writeFile(paths[2], QByteArray(4096, '\0'));
        writeFile(paths[3], "{}");
        QVERIFY(QFile::remove(paths[4]));
        QVERIFY(QDir(QFileInfo(paths[5]).path() + "/samples").removeRecursively());
        writeFile(Library().folder() + "/library.json", "{\"vers");

        catalog = openCollection({});
        const std::vector<Run> runs = localRuns(*catalog);
        QCOMPARE(runs.size(), 3);
        for (const QString &path : paths.first(5) + QStringList("library.json"))
            VERIFY_CONTAINS(diagnosticsOf(*catalog), path);
        // Its summary still gives a verdict.
        QCOMPARE(explain(reported(), RerunSummary::of(runs[0]).value_or(RerunSummary())).verdict,
                 Verdict::Slower);
        keep(40);
        QCOMPARE(kernelscope("library --format json").parsed().size(), 4);
    }

    void aNewerLibraryIsLeftUntouched()
    {
        keep(20);
        const CatalogPtr earlier = openCollection({});
        const QString entry = localRuns(*earlier).at(0).libraryFile();
        writeFile(Library().folder() + "/library.json", R"({"version": 2})");
        const QMap<QString, QByteArray> before = snapshot();
        const CatalogPtr catalog = openCollection({});
        QCOMPARE(catalog->size(), 20);
        for (const QString &message :
             {diagnosticsOf(*catalog), keepRerun(reported(), madeUp(reported(), {}, h100, 1)),
              Library().setNote(entry, "x"), Library().remove(entry)})
            VERIFY_CONTAINS(message, "of version 2, from a newer KernelScope");
        const Output rerun = kernelscope("rerun --run e419 --device cpu --trials 1 --warmup 0 "
                                         "--axis batch_size=1 --axis dim1=1");
        QCOMPARE(rerun.status, 1);
        VERIFY_CONTAINS(rerun.errors, "The rerun was not saved.");
        VERIFY_CONTAINS(rerun.out, "CPU run");
        QCOMPARE(snapshot(), before);
    }

    // What users have stored must open in every later version: never change these files.
    void aLibraryOfVersion1Opens()
    {
        const ScopedVariable home("XDG_DATA_HOME", sourcePath("tests/models/stored"));
        const CatalogPtr catalog = openCollection({});
        QCOMPARE(diagnosticsOf(*catalog), "");
        const Run local = localRuns(*catalog).at(0);
        QCOMPARE(subjectOf(local), reported().digest());
        QCOMPARE(noteOn(local), "Kept to test that stored libraries open.");
        const RerunSummary summary = RerunSummary::of(local).value_or(RerunSummary());
        QCOMPARE(summary.cases[0].samplesNs.size(), 3);
        VERIFY_CONTAINS(
            explain(reported(), summary).reason,
            "this is a CPU run, not a GPU timing; it ran at another shape (batch_size=1 dim1=4)");
    }

    void theCommandAnnotatesAndAsksBeforeDeleting()
    {
        const char *rerun = "rerun --run e419 --device cpu --trials 2 --axis batch_size=1 --axis "
                            "dim1=1 --format json";
        QCOMPARE(kernelscope(QProcess::splitCommand(QString(rerun)) << "--no-save").status, 0);
        QVERIFY(!exists(Library().folder()));
        const QString id = QString::fromStdString(kernelscope(rerun).parsed()[0]["digest"]);
        COMPARE_JSON(kernelscope("list --query evidence:local --format json").parsed()[0]["digest"],
                     id.toStdString());
        COMPARE_JSON(kernelscope("list --query source:local --format json").parsed()[0]["digest"],
                     id.toStdString());
        QCOMPARE(kernelscope({"library", "--run", id, "--note", "später"}).status, 0);
        COMPARE_JSON(kernelscope({"show", "--run", id, "--format", "json"}).parsed()["note"],
                     "später");
        const QString again =
            kernelscope({"rerun", "--run", id, "--device", "cpu", "--no-save"}).out;
        QVERIFY2(again.contains("earlier rerun") && !again.contains("reported"), qPrintable(again));
        VERIFY_CONTAINS(kernelscope({"library", "--run", id, "--attest"}).errors,
                        "nothing to attest");
        for (const char *answer : {"", "n\n"})
            QCOMPARE(kernelscope({"library", "--run", id, "--delete"}, answer).status, 1);
        QCOMPARE(kernelscope("library --format json").parsed().size(), 1);
        QCOMPARE(kernelscope({"library", "--run", id, "--delete"}, "y\n").status, 0);
        QCOMPARE(snapshot().size(), 1);
    }

    void anAttestationClaimsOnlyWhatWasTested()
    {
        keep(21.9);
        keep(30);
        QCOMPARE(
            keepRerun(reported(), madeUp(reported(), {.schedule = Schedule::Fused}, h100, 21.7)),
            "");
        QCOMPARE(keepRerun(reported(), madeUp(reported(), {.sizes = {{"dim1", 8}}}, h100, 21.7)),
                 "");
        const CatalogPtr catalog = openCollection({});
        QStringList texts;
        for (const Run &run : localRuns(*catalog)) {
            const std::optional<StoredRerun> stored = StoredRerun::of(run);
            texts << (stored ? attestationOf(*stored, defaultMargin) : QString());
        }
        VERIFY_CONTAINS(texts[0], "Type: reproduced\nMeasured: 21900000 ns\nEnvironment: NVIDIA "
                                  "H100 PCIe\n\nThe report holds");
        VERIFY_CONTAINS(texts[0], "- implementation: Our unfused implementation");
        VERIFY_CONTAINS(texts[1], "Type: environment_note\nMeasured");
        VERIFY_CONTAINS(texts[1], "does not refute the report");
        VERIFY_CONTAINS(texts[2], "Type: environment_note\nMeasured");
        VERIFY_CONTAINS(texts[3], "Type: environment_note\nEnvironment");
    }

private:
    Run reported() const { return runNamed(*m_sample, eagerRmsNorm); }
    void keep(double ms) const
    {
        QCOMPARE(keepRerun(reported(), madeUp(reported(), {}, h100, ms)), "");
    }

    Folder m_folder;
    CatalogPtr m_sample;
};

ADD_SUITE(LibraryTest, QCoreApplication)
#include "tst_library.moc"
