#include "app/commands/commands.h"

#include "cuda/system/pythons.h"
#include "models/base/text.h"
#include "models/store/fetch/problems.h"
#include "models/store/fetch/public_data.h"
#include "models/store/fetch/python_environment.h"

#include <QFileInfo>
#include <csignal>

namespace ks::app {
namespace {

volatile std::sig_atomic_t fetchIsInterrupted = 0;

using FetchedRows = std::vector<std::vector<FieldValue>>;

FetchOptions fetchOptionsOf(const CommandLine &line)
{
    FetchOptions options{.from = line.from()};
    options.waitPolicy = {std::chrono::seconds(line.number("timeout", 1, 3600).value_or(30)),
                          [] { return fetchIsInterrupted != 0; }};
    options.progress = [said = qint64{0}](qint64 done, qint64 total) mutable {
        if (const qint64 percent = 10 * (10 * done / total);
            std::exchange(said, percent) != percent)
            say(QString("%1%").arg(percent));
    };
    return options;
}

/// Runs one download, reports the outcome, and returns whether it succeeded.
bool fetchOne(const QString &what, bool hadCopy, FetchedRows &rows,
              const std::function<Fetched()> &fetch)
{
    say(Text::tr("Fetching %1").arg(what));
    try {
        const Fetched fetched = fetch();
        say(describe(fetched));
        std::ranges::for_each(fetched.notes, say);
        for (const QString &file : fetched.files)
            rows.push_back({file, std::int64_t{QFileInfo(file).isDir() ? fetched.bytes
                                                                       : QFileInfo(file).size()}});
        return true;
    } catch (const FetchError &error) {
        if (hadCopy)
            say(Text::tr("The copy from before is kept."));
        say("kernelscope: " + error.cause);
        return false;
    }
}

std::vector<const ProblemSet *> setsOf(const CommandLine &line)
{
    QStringList slugs;
    for (const ProblemSet *set : problemSets())
        slugs << set->publication().slug;
    std::vector<const ProblemSet *> sets;
    for (const QString &slug : line.has("source") ? line.values("source") : slugs) {
        sets.push_back(problemSetWithSlug(slug));
        if (!sets.back())
            throw Exit{WrongUsage, Text::tr("--%1 takes one of %2, not \"%3\".")
                                       .arg("source", slugs.join(", "), slug)};
    }
    return sets;
}

EnvironmentRequest environmentOf(const CommandLine &line)
{
    EnvironmentRequest request;
    if (const std::optional<qsizetype> stack = line.choice("for", {"cuda13", "cuda12", "rocm"}))
        request.stack = static_cast<wire::GpuStack>(*stack);
    QStringList known;
    for (const wire::Package &package : wire::knownPackages())
        known << toQString(package.module);
    for (const QString &name : line.values("package")) {
        if (!wire::packageNamed(name.toStdString()))
            throw Exit{WrongUsage, Text::tr("--%1 takes one of %2, not \"%3\".")
                                       .arg("package", known.join(", "), name)};
        request.packages.push_back(name.toStdString());
    }
    return request;
}

} // namespace

ExitStatus fetchCommand(const QStringList &arguments)
{
    const CommandLine line(
        arguments,
        Text::tr("Downloads KernelIndex's current catalog, or KernelBench's baseline timings. "
                 "Commands with no PATH, and the "
                 "window, then read them. problems are the definitions that a replay needs, and "
                 "python is an environment "
                 "with PyTorch, of several gigabytes."),
        "(kernelindex | kernelbench | problems | python)",
        {{"source", Text::tr("Only this source's problems, such as gpumode-kernelbot; repeatable."),
          "SLUG"},
         {"package",
          Text::tr(
              "With python: install this package, such as cutlass, at the leaderboards' version; "
              "repeatable."),
          "NAME"},
         {"for",
          Text::tr("With python: cuda13, cuda12 or rocm. The default suits this machine's driver."),
          "STACK"},
         {"from",
          Text::tr("A mirror: of KernelIndex's latest.json, of KernelBench's folder "
                   "results/timing, of the problems' "
                   "site or an archive of them, or of PyPI."),
          "URL"},
         {"timeout", Text::tr("Give up after so long without a byte. The default is 30."),
          "SECONDS"},
         CommandLine::formatOption()});
    const QString what = line.paths().join(' ');
    const auto *const dataset =
        std::ranges::find(allDatasets, what, [](Dataset each) { return QString(codeOf(each)); });
    if ((dataset == allDatasets.end() && what != "problems" && what != "python") ||
        (line.has("source") && what != "problems"))
        throw Exit{WrongUsage, Text::tr("fetch needs either kernelindex or kernelbench, problems "
                                        "or python. --source goes with problems.")};
    if ((line.has("package") || line.has("for")) && what != "python")
        throw Exit{WrongUsage, Text::tr("--package and --for go with python.")};
    const OutputFormat format = line.format();
    const auto addressOr = [&](const QUrl &usual) {
        return (line.has("from") ? line.from() : usual).toDisplayString();
    };
    // Interrupts are caught, so that the half-written file is removed.
    for (const int signal : {SIGINT, SIGTERM})
        static_cast<void>(std::signal(signal, [](int) { fetchIsInterrupted = 1; }));

    FetchedRows rows;
    bool allCame = true;
    if (what == "problems") {
        for (const ProblemSet *set : setsOf(line)) {
            const Publication publication = set->publication();
            const QString title =
                Text::tr("the problems of %1 (%2), from %3")
                    .arg(set->title(), publication.terms, addressOr(siteOf(publication)));
            allCame &= fetchIsInterrupted == 0 &&
                       fetchOne(title, QFileInfo::exists(fetchedFolderOf(*set)), rows,
                                [&] { return fetchProblems(*set, fetchOptionsOf(line)); });
        }
    } else if (what == "python") {
        const EnvironmentRequest request = environmentOf(line);
        const bool onlyAdds =
            line.has("package") && QFileInfo::exists(toQString(system::ownEnvironment()));
        const QString title = onlyAdds ? line.values("package").join(", ")
                              : request.stack == wire::GpuStack::Rocm
                                  ? Text::tr("PyTorch for ROCm")
                                  : Text::tr("PyTorch for CUDA");
        allCame =
            fetchOne(Text::tr("%1 with pip, which can take many minutes").arg(title), false, rows,
                     [&] { return makePythonEnvironment(request, fetchOptionsOf(line)); });
    } else {
        allCame = fetchOne(addressOr(addressOf(*dataset)), !fetchedFiles(*dataset).isEmpty(), rows,
                           [&] { return fetchDataset(*dataset, fetchOptionsOf(line)); });
    }
    if (!rows.empty())
        writeTable(out(), Table::of({{"file"}, {"bytes", true}}, rows), format);
    return allCame ? Done : Failed;
}

} // namespace ks::app
