#include "app/rerun/parts.h"

#include "app/rerun/target_options.h"
#include "models/present/rerun/wordings.h"
#include "models/rerun/engines/engine.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ks::app {
namespace {

template <typename Enum>
std::optional<Enum> enumOption(const CommandLine &line, const QString &option)
{
    QStringList words;
    for (const std::string &word : wire::wordsFor<Enum>())
        words << toQString(word);
    const std::optional<qsizetype> index = line.choice(option, words);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

std::optional<std::chrono::seconds> secondsOption(const CommandLine &line, const QString &option)
{
    const std::optional<int> seconds = line.number(option, 1, 1'000'000);
    return seconds ? std::optional(std::chrono::seconds(*seconds)) : std::nullopt;
}

std::vector<Place> readPlaces(const CommandLine &line)
{
    static const QRegularExpression devicePattern(R"(^(cpu|cuda(:(0|[1-9]\d{0,3}))?)$)");
    std::vector<Place> places;
    for (const Target &target : targetsOf(line)) {
        for (const QString &device :
             line.has("device") ? line.values("device") : QStringList("cuda")) {
            if (!device.contains(devicePattern))
                throw Exit{WrongUsage,
                           Text::tr("--device takes cuda, cuda:N or cpu, not \"%1\".").arg(device)};
            const Place place{target, device == "cuda" ? "cuda:0" : device.toStdString()};
            if (std::ranges::none_of(places,
                                     [&](const Place &other) { return other.isSameAs(place); }))
                places.push_back(place);
        }
    }
    return places;
}

void readEngine(const CommandLine &line, RerunOptions &options)
{
    if (line.choice("engine", engineNames()))
        options.engine = line.value("engine").toStdString();
    if (const std::optional<qsizetype> code = line.choice("code", {"reported", "reference"}))
        options.code = static_cast<Code>(*code);
    if (line.has("candidate"))
        options.candidate = {line.value("candidate").toStdString()};
    if (const Expected<const Engine *> engine = chooseEngine(options); !engine)
        throw Exit{WrongUsage, inWords(engine.error())};
    if (!options.candidate)
        return;
    const Expected<Candidate> candidate = Candidate::read(line.value("candidate"));
    if (!candidate)
        throw Exit{Failed, inWords(candidate.error())};
    options.candidate = *candidate;
}

RerunOptions readOptions(const CommandLine &line)
{
    RerunOptions options;
    if (const std::optional<Fact> mistake = options.readSizes(line.values("axis")))
        throw Exit{WrongUsage, "--axis: " + inWords(*mistake)};
    options.schedule = enumOption<Schedule>(line, "schedule");
    options.cache = enumOption<wire::Cache>(line, "cache");
    options.timer = enumOption<wire::Timer>(line, "timer");
    for (const QString &number : line.values("case")) {
        bool isNumber = false;
        options.cases.push_back(number.toUShort(&isNumber));
        if (!isNumber)
            throw Exit{WrongUsage,
                       Text::tr("--case takes a case's number from 0, not \"%1\".").arg(number)};
    }
    if ((line.has("emit") || line.has("arch")) && !line.has("dry-run"))
        throw Exit{WrongUsage, Text::tr("--emit and --arch go with --dry-run.")};
    static const QRegularExpression architecture(R"(\Asm_[1-9]\d{1,2}\z)");
    if (line.has("arch") && !line.value("arch").contains(architecture))
        throw Exit{WrongUsage, Text::tr("--arch takes an architecture such as sm_90, not \"%1\".")
                                   .arg(line.value("arch"))};
    options.architecture = line.value("arch").toStdString();
    options.tf32 = enumOption<wire::Tf32>(line, "tf32").value_or(options.tf32);
    options.fit = line.has("fit");
    options.breakdown = line.has("breakdown");
    if (line.has("watch") && (!line.has("candidate") || line.has("dry-run") || line.has("report")))
        throw Exit{WrongUsage,
                   Text::tr("--watch goes with --candidate, and not with --dry-run or --report.")};
    if (!options.rangeAxis.empty() &&
        (line.has("fit") || line.has("dump") || line.has("emit") || line.has("report")))
        throw Exit{
            WrongUsage,
            Text::tr("A range of sizes goes with none of --fit, --dump, --emit and --report.")};
    options.trials = line.number("trials", 1, wire::maxTrials);
    options.warmup = line.number("warmup", 0, wire::maxTrials);
    options.silenceLimit = secondsOption(line, "hang-after");
    options.timeLimit = secondsOption(line, "time-limit");
    options.dumpFolder = line.value("dump");
    options.problemFolders = line.problemFolders();
    options.trusts = line.has("trust");
    options.sandbox = !line.has("no-sandbox");
    options.sourceMirror = options.tensorsMirror = line.from();
    readEngine(line, options);
    return options;
}

/// A size that none of the runs has is a typing mistake.
void checkAxes(const Catalog &catalog, const Rows &rows, const RerunOptions &options)
{
    QString mistake;
    for (const Row row : options.sizes.empty() ? Rows() : rows) {
        const Run run(catalog, row);
        const std::optional<QString> own =
            (*chooseEngine(options, run))->mistakeIn(options.sizes, run);
        if (own && own->isEmpty())
            return;
        mistake = own.value_or(mistake);
    }
    if (!mistake.isEmpty())
        throw Exit{WrongUsage, "--axis: " + mistake + '.'};
}

} // namespace

QList<QCommandLineOption> rerunOptions()
{
    return QList<QCommandLineOption>{
               CommandLine::runOption(),
               CommandLine::queryOption(),
               {"device",
                Text::tr("cuda, cuda:N or cpu; repeat it to share the runs out. The default is "
                         "cuda:0. Without --axis, a native CPU run shrinks to take seconds."),
                "DEVICE"},
               {"engine", Text::tr("The default is native where there is a recipe."),
                engineNames().join('|')},
               {"schedule",
                Text::tr("unfused or fused. The default is unfused for an eager run, and otherwise "
                         "fused."),
                "SCHEDULE"},
               {"axis",
                Text::tr("Change a size. The result is another workload. NAME=LOW..HIGH doubles it "
                         "from run to run."),
                "NAME=N"},
               {"case",
                Text::tr("A case of a suite, from 0; repeat it for several. The default is those "
                         "that the score counts."),
                "N"},
               {"fit", Text::tr("Shrink the workload, the batch first, until it fits.")},
               {"trials", Text::tr("Timed runs. The default is as reported."), "N"},
               {"warmup", Text::tr("Untimed runs before them."), "N"},
               {"cache", Text::tr("cold flushes L2 before each trial; warm does not."), "STATE"},
               {"timer", Text::tr("events, cupti, graph or wall. The default is as reported."),
                "TIMER"},
               {"tf32", Text::tr("default (as in PyTorch: convolutions only), on or off."), "MODE"},
               {"candidate",
                Text::tr("Check this .cu or Python file, and time it in turns with the baseline."),
                "FILE"},
               {"watch", Text::tr("Rerun the candidate whenever it is saved, until Ctrl+C.")},
               {"breakdown", Text::tr("After the timing, list the kernels that it launches.")},
               {"code",
                Text::tr("With PyTorch: reported, or the problem's reference. The default is "
                         "reported where its source can be had."),
                "CODE"},
               {"from", Text::tr("Another address for downloading source and recorded inputs."),
                "URL"},
               {"trust", Text::tr("Agree to run downloaded code, without being asked.")},
               {"no-sandbox",
                Text::tr(
                    "Run other people's code with all your rights, and not under bubblewrap.")},
               CommandLine::problemsOption(),
               CommandLine::kernelBenchOption(),
               CommandLine::levelOption(),
               CommandLine::precisionOption(),
               savedTargetOption()} +
           targetDetailOptions() +
           QList<QCommandLineOption>{
               {"hang-after", Text::tr("Stop a runner that says nothing for this long."),
                "SECONDS"},
               {"time-limit", Text::tr("Stop any one rerun that takes longer."), "SECONDS"},
               {"note", Text::tr("Keep this text with the rerun."), "TEXT"},
               {"no-save", Text::tr("Keep nothing in the library.")},
               {"report", Text::tr("Write a summary as .html, .md, .csv or .json."), "FILE"},
               {"resume", Text::tr("Go on with the last queue that was interrupted.")},
               {"dry-run", Text::tr("Print the plan and run nothing.")},
               {"emit",
                Text::tr("With --dry-run: write each generated kernel there as .cu and .cubin."),
                "DIR"},
               {"arch", Text::tr("With --dry-run: plan for this architecture, such as sm_90."),
                "ARCH"},
               {"dump", Text::tr("Write the inputs, weights and output there as .npy files."),
                "DIR"},
               CommandLine::formatOption()};
}

QueueState readRerunRequest(const CommandLine &line, ExitStatus &inputStatus)
{
    if (line.has("run") == line.has("query"))
        throw Exit{WrongUsage, Text::tr("rerun needs either --run ID or --query Q.")};
    checkQuery(line);
    QueueState state{.places = readPlaces(line),
                     .options = readOptions(line),
                     .note = line.value("note"),
                     .report = QFileInfo(line.value("report")).absoluteFilePath(),
                     .keepsResults = !line.has("no-save")};
    const Inputs inputs(line);
    inputs.sayDiagnostics();
    inputStatus = inputs.status();
    state.catalog = inputs.catalog();
    Rows rows = line.has("query")
                    ? withoutOwnReruns(*state.catalog, queryRows(line, *state.catalog))
                    : Rows();
    for (const QString &id : line.values("run"))
        rows.push_back(inputs.runNamed(id));
    if (rows.empty())
        throw Exit{Failed, Text::tr("No run matches the query.")};
    if ((line.has("dump") || line.has("emit")) && rows.size() > 1)
        throw Exit{WrongUsage, Text::tr("--dump and --emit take one run at a time.")};
    if ((line.has("watch") || !state.options.rangeAxis.empty()) && rows.size() > 1)
        throw Exit{WrongUsage, Text::tr("--watch and a range of sizes take one run at a time.")};
    checkAxes(*state.catalog, rows, state.options);
    for (const Row row : rows)
        state.items.push_back({{*state.catalog, row}});
    return state;
}

} // namespace ks::app
