// Turns the command line of rerun or bench into a request.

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
    for (const QString &path : line.has("candidate") ? line.values("candidate") : QStringList("")) {
        RerunOptions with = options;
        if (line.has("candidate"))
            with.candidate = {path.toStdString()};
        if (const Expected<const Engine *> engine = chooseEngine(with); !engine)
            throw Exit{WrongUsage, inWords(engine.error())};
    }
}

/// Files of one name are told apart by their folders.
std::vector<Candidate> readCandidates(const CommandLine &line)
{
    std::vector<Candidate> all;
    for (const QString &path : line.values("candidate")) {
        const Expected<Candidate> candidate = Candidate::read(path);
        if (!candidate)
            throw Exit{Failed, inWords(candidate.error())};
        if (std::ranges::count(all, candidate->path, &Candidate::path) == 0)
            all.push_back(*candidate);
    }
    const std::vector<Candidate> named = all;
    for (Candidate &each : all) {
        if (std::ranges::count(named, each.name, &Candidate::name) > 1)
            each.name = each.path.section('/', -2).toStdString();
    }
    return all;
}

void addItems(QueueState &state, const RerunTask &task, const std::vector<Candidate> &candidates)
{
    if (candidates.size() > 1 && state.places.size() > 1)
        throw Exit{WrongUsage, Text::tr("Several candidates are ranked on one device.")};
    if (candidates.size() > 1) {
        for (const Candidate &candidate : candidates)
            state.items.push_back({.task = task, .candidate = candidate});
        return;
    }
    state.items.push_back({task});
    if (!candidates.empty())
        state.options.candidate = candidates.front();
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
    options.budget = secondsOption(line, "budget").value_or(options.budget);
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
void checkAxes(const QueueState &state)
{
    if (state.options.sizes.empty())
        return;
    QString mistake;
    for (const QueueItem &item : state.items) {
        const Expected<const Engine *> engine = chooseEngine(item.with(state.options), item.task);
        const std::optional<QString> own =
            engine ? (*engine)->mistakeIn(state.options.sizes, item.task) : std::nullopt;
        if (own && own->isEmpty())
            return;
        mistake = own.value_or(mistake);
    }
    if (!mistake.isEmpty())
        throw Exit{WrongUsage, "--axis: " + mistake + '.'};
}

QueueState readSettings(const CommandLine &line)
{
    return {.places = readPlaces(line),
            .options = readOptions(line),
            .note = line.value("note"),
            .report = QFileInfo(line.value("report")).absoluteFilePath(),
            .keepsResults = !line.has("no-save")};
}

} // namespace

QueueState readRerunRequest(const CommandLine &line, ExitStatus &inputStatus)
{
    if (line.has("run") == line.has("query"))
        throw Exit{WrongUsage, Text::tr("rerun needs either --run ID or --query Q.")};
    checkQuery(line);
    QueueState state = readSettings(line);
    const std::vector<Candidate> candidates = readCandidates(line);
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
    if (candidates.size() > 1 && rows.size() > 1)
        throw Exit{WrongUsage, Text::tr("Several candidates take one run at a time.")};
    for (const Row row : rows)
        addItems(state, {*state.catalog, row}, candidates);
    checkAxes(state);
    return state;
}

QueueState readBenchRequest(const CommandLine &line)
{
    if (line.paths().size() != 1 || line.has("run") || line.has("query") || line.has("resume"))
        throw Exit{
            WrongUsage,
            Text::tr(
                "bench takes one problem: a .py file, a .recipe file or the name of a recipe.")};
    QueueState state = readSettings(line);
    const Expected<OwnProblem> problem = OwnProblem::read(line.paths().first());
    if (!problem)
        throw Exit{Failed, inWords(problem.error())};
    std::vector<Candidate> candidates = readCandidates(line);
    if (line.has("compile") && !problem->form)
        throw Exit{WrongUsage, Text::tr("--compile needs a problem in Python.")};
    if (line.has("compile"))
        candidates.push_back(problem->compiledReference());
    const RerunTask task(*problem);
    state.catalog = task.catalog().shared_from_this();
    addItems(state, task, candidates);
    checkAxes(state);
    return state;
}

Expected<QueueState> withFilesReadAnew(QueueState request)
{
    for (QueueItem &item : request.items) {
        if (const OwnProblem *old = item.task.ownProblem()) {
            const Expected<OwnProblem> problem = OwnProblem::read(old->address);
            if (!problem)
                return problem.error();
            item.task = RerunTask(*problem);
        }
        std::optional<Candidate> &old = item.candidate ? item.candidate : request.options.candidate;
        if (!old || old->path.isEmpty())
            continue;
        Expected<Candidate> candidate = Candidate::read(old->path);
        if (!candidate)
            return candidate.error();
        candidate->name = old->name;
        old = *candidate;
    }
    return request;
}

QStringList ownFilesOf(const QueueState &request)
{
    QStringList paths;
    for (const QueueItem &item : request.items)
        paths << item.with(request.options).candidate.value_or(Candidate()).path;
    if (const OwnProblem *problem = request.items.front().task.ownProblem();
        problem && problem->isFile())
        paths << problem->address;
    paths.removeAll(QString());
    return paths;
}

} // namespace ks::app
