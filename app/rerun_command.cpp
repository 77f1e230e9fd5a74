#include "app/commands.h"

#include "app/rerun_output.h"
#include "models/rerun/job.h"
#include "models/rerun/report.h"
#include "models/text.h"

#include <QEventLoop>
#include <QRegularExpression>

namespace ks::app {
namespace {

QList<QCommandLineOption> rerunOptions()
{
    return {CommandLine::runOption(),
            CommandLine::queryOption(),
            {"device",
             Text::tr("cuda, cuda:N or cpu. The default is cuda:0. Without --axis, a CPU run "
                      "shrinks to take seconds."),
             "DEVICE"},
            {"engine", Text::tr("native."), "ENGINE"},
            {"schedule", Text::tr("unfused or fused. The default is like the run."), "SCHEDULE"},
            {"axis", Text::tr("Change a size. The result is another workload."), "NAME=N"},
            {"fit", Text::tr("Shrink the workload, the batch first, until it fits.")},
            {"trials", Text::tr("Timed runs. The default is as reported."), "N"},
            {"warmup", Text::tr("Untimed runs before them."), "N"},
            {"cache", Text::tr("cold flushes L2 before each trial; warm does not."), "STATE"},
            {"tf32", Text::tr("default (as in PyTorch: convolutions only), on or off."), "MODE"},
            {"hang-after", Text::tr("Stop a runner that says nothing for this long."), "SECONDS"},
            {"dry-run", Text::tr("Print the plan and run nothing.")},
            {"dump", Text::tr("Write the inputs, weights and output there as .npy files."), "DIR"},
            CommandLine::formatOption(),
            CommandLine::kernelBenchOption()};
}

template <typename Enum>
std::optional<Enum> enumOption(const CommandLine &line, const QString &option)
{
    QStringList words;
    for (const std::string &word : wire::wordsFor<Enum>())
        words << toQString(word);
    const std::optional<qsizetype> index = line.choice(option, words);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

RerunOptions readOptions(const CommandLine &line)
{
    static const QRegularExpression devicePattern(R"(^(cpu|cuda(:(0|[1-9]\d*))?)$)");
    static const QRegularExpression axisPattern(R"(^(\w+)=(\d{1,18})$)");
    RerunOptions options;
    if (const QString device = line.value("device"); line.has("device")) {
        if (!device.contains(devicePattern))
            throw Exit{WrongUsage,
                       Text::tr("--device takes cuda, cuda:N or cpu, not \"%1\".").arg(device)};
        options.device = device == "cuda" ? "cuda:0" : device.toStdString();
    }
    for (const QString &axis : line.values("axis")) {
        const QRegularExpressionMatch match = axisPattern.match(axis);
        if (!match.hasMatch())
            throw Exit{
                WrongUsage,
                Text::tr("--axis takes NAME=N, such as batch_size=8, not \"%1\".").arg(axis)};
        options.sizes[match.captured(1).toStdString()] = match.captured(2).toLongLong();
    }
    options.schedule = enumOption<Schedule>(line, "schedule");
    options.cache = enumOption<wire::Cache>(line, "cache");
    options.tf32 = enumOption<wire::Tf32>(line, "tf32").value_or(options.tf32);
    options.fit = line.has("fit");
    options.trials = line.number("trials", 1, wire::maxTrials);
    options.warmup = line.number("warmup", 0, wire::maxTrials);
    if (const std::optional<int> seconds = line.number("hang-after", 1, 1'000'000))
        options.silenceLimit = std::chrono::seconds(*seconds);
    options.dumpFolder = line.value("dump");
    if (line.choice("engine", {"native", "torch"}) == 1)
        throw Exit{Failed, Text::tr("This version has only the native engine.")};
    return options;
}

/// A size that none of the runs has is a slip of the pen.
void checkAxes(const Catalog &catalog, const Rows &rows, const Sizes &sizes)
{
    QString mistake;
    for (const Row row : sizes.empty() ? Rows() : rows) {
        const std::variant<Binding, QString> bound =
            bindRecipe(catalog, Run(catalog, row).workload());
        try {
            if (const auto *binding = std::get_if<Binding>(&bound)) {
                binding->recipe.resolve(sizes);
                return;
            }
        } catch (const RecipeError &error) {
            mistake = error.what();
        }
    }
    if (!mistake.isEmpty())
        throw Exit{WrongUsage, "--axis: " + mistake + '.'};
}

RerunOutcome planOnly(const Run &run, const RerunOptions &options, const wire::Devices &found)
{
    RerunOutcome outcome;
    try {
        outcome.plan = planRerun(run, options, found.devices);
    } catch (const PlanError &error) {
        outcome.failure = error.text;
    }
    return outcome;
}

RerunOutcome runToEnd(const CatalogPtr &catalog, Row row, const RerunOptions &options)
{
    QEventLoop loop;
    RerunJob job(catalog, row, options);
    bool announced = false;
    QObject::connect(&job, &RerunJob::finished, &loop, &QEventLoop::quit);
    QObject::connect(&job, &RerunJob::progressed, &loop, [&] {
        const std::optional<RerunPlan> &plan = job.outcome().plan;
        if (!plan || std::exchange(announced, true))
            return;
        say(Text::tr("Running %1 on %2, size: %3.")
                .arg(toQString(plan->binding.recipe.name), toQString(options.device),
                     describeSize(*plan)));
    });
    job.start();
    loop.exec();
    return job.outcome();
}

void sayFailure(const RerunEntry &entry, bool dryRun)
{
    const RerunOutcome &outcome = entry.outcome;
    QString text = outcome.failure;
    if (!dryRun && outcome.plan && !outcome.device && !outcome.onCpu())
        text += ' ' + Text::tr("--device cpu runs the reference at a small size.");
    if (outcome.status == wire::Status::ResourceExceeded)
        text += ' ' + Text::tr("--fit shrinks the workload.");
    const QString id = entry.run.externalId();
    say((id.isEmpty() ? toQString(entry.run.digest().toString()).left(19) : id) + ": " + text);
}

} // namespace

ExitStatus rerunCommand(const QStringList &arguments)
{
    const CommandLine line(
        arguments,
        Text::tr("Measures a run's workload on this machine, and compares it with the report."),
        "[PATH...] (--run ID... | --query Q)", rerunOptions());
    if (line.has("run") == line.has("query"))
        throw Exit{WrongUsage, Text::tr("rerun needs either --run ID or --query Q.")};
    checkQuery(line);
    const RerunOptions options = readOptions(line);
    const Inputs inputs(line);
    inputs.sayProblems();
    Rows rows = line.has("query") ? queryRows(line, *inputs.catalog()) : Rows();
    for (const QString &id : line.values("run"))
        rows.push_back(inputs.runNamed(id));
    if (rows.empty())
        throw Exit{Failed, Text::tr("No run matches the query.")};
    if (line.has("dump") && rows.size() > 1)
        throw Exit{WrongUsage, Text::tr("--dump takes one run at a time.")};

    checkAxes(*inputs.catalog(), rows, options.sizes);

    const bool dryRun = line.has("dry-run");
    const wire::Devices found = dryRun ? listDevices() : wire::Devices();
    if (dryRun && options.fit &&
        std::ranges::count(found.devices, options.device, &wire::Device::id) == 0)
        say(Text::tr("The free memory of %1 is unknown, so --fit changes nothing.")
                .arg(toQString(options.device)));
    ExitStatus status = inputs.status();
    std::vector<RerunEntry> entries;
    for (const Row row : rows) {
        const Run run(*inputs.catalog(), row);
        entries.push_back({run, dryRun ? planOnly(run, options, found)
                                       : runToEnd(inputs.catalog(), row, options)});
        if (!entries.back().outcome.failure.isEmpty()) {
            sayFailure(entries.back(), dryRun);
            status = Failed;
        }
    }
    writeReruns(entries, dryRun, line.format());
    return status;
}

} // namespace ks::app
