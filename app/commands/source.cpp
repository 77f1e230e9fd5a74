#include "app/commands/commands.h"

#include "models/analysis/rivals.h"
#include "models/base/text.h"
#include "models/present/code/line_diff.h"
#include "models/present/code/syntax.h"
#include "models/rerun/plan/candidate.h"
#include "models/rerun/plan/target.h"
#include "models/rerun/result/versions.h"
#include "models/store/fetch/source_code.h"

#include <nlohmann/json.hpp>
#include <unistd.h>

namespace ks::app {
namespace {

SourceCode obtain(const Run &run, bool wantsReference, const CommandLine &line)
{
    const QStringList checkouts =
        line.problemFolders() + QStringList{line.kernelBenchFolder(), localTarget().kernelBench};
    const SourceOrNot found = (wantsReference ? referenceOf : sourceOf)(run, checkouts);
    if (const auto *code = std::get_if<SourceCode>(&found))
        return *code;
    const auto &none = std::get<NoSource>(found);
    if (none.missingProblems)
        throw Exit{Failed, none.reason + ' ' + adviceOnFetching(*none.missingProblems)};
    if (!none.canBeFetched)
        throw Exit{Failed, none.reason};
    try {
        return fetchSource(run, {line.from()});
    } catch (const FetchError &error) {
        throw Exit{Failed, error.cause};
    }
}

nlohmann::ordered_json jsonOf(const SourceCode &code)
{
    const auto orNull = [](const QString &text) {
        return text.isEmpty() ? nlohmann::ordered_json()
                              : nlohmann::ordered_json(text.toStdString());
    };
    return {{"fileName", orNull(code.fileName)},
            {"language", orNull(code.language)},
            {"license", orNull(code.licence)},
            {"attribution", orNull(code.attribution)},
            {"attributionUrl", orNull(code.attributionUrl)},
            {"digest", code.digest().toString()},
            {"content", code.content},
            {"neighbours", code.neighbours}};
}

/// Prints the exact bytes, except on a terminal, where control characters are replaced.
void print(const std::string &text)
{
    if (isatty(STDOUT_FILENO) != 0)
        out() << printableCode(text);
    else if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
             std::fflush(stdout) != 0)
        throw Exit{Failed, Text::tr("The output could not be written.")};
}

std::string diffOfNeighbours(wire::SourceFiles before, wire::SourceFiles after)
{
    for (const auto &[name, text] : before)
        after.try_emplace(name);
    std::string diff;
    for (const auto &[name, text] : after) {
        const std::string shown = printable(toQString(name)).toStdString();
        diff += unifiedDiff(before[name], text, "a/" + shown, "b/" + shown);
    }
    return diff;
}

Row rivalOf(const Run &run, bool isNextBest)
{
    if (!isNextBest && kernelOf(run)) {
        if (const std::optional<Row> previous = previousVersionOf(run))
            return *previous;
        throw Exit{Failed, Text::tr("This is the first version of that kernel.")};
    }
    const std::optional<Row> rival = isNextBest ? nextBestWithSource(run) : previousOfAuthor(run);
    if (!rival)
        throw Exit{
            Failed,
            isNextBest
                ? Text::tr("No later run in its ranking has other public source.")
                : Text::tr("Its author has no earlier entry there with other public source.")};
    return *rival;
}

} // namespace

ExitStatus sourceCommand(const QStringList &arguments)
{
    const CommandLine line(
        arguments,
        Text::tr(
            "Prints a run's source, or with two runs a unified diff from the first to the second. "
            "Public source is downloaded once, checked against its digest, and kept. It is never "
            "run."),
        "[PATH...] --run ID [--run ID]",
        {CommandLine::runOption(),
         {"against",
          Text::tr("A diff from next (the next best), previous (the author's previous entry) or "
                   "reference."),
          "WHICH"},
         {"code", Text::tr("reported, or the problem's reference."), "CODE"},
         {"from", Text::tr("Another address of KernelIndex's site."), "URL"},
         CommandLine::problemsOption(),
         CommandLine::kernelBenchOption(),
         CommandLine::levelOption(),
         CommandLine::precisionOption(),
         {"format", Text::tr("json, in place of the text itself."), "FORMAT"}});
    const QStringList ids = line.values("run");
    const std::optional<qsizetype> against =
        line.choice("against", {"next", "previous", "reference"});
    const bool wantsReference = line.choice("code", {"reported", "reference"}) == 1;
    const bool asJson = line.choice("format", {"json"}).has_value();
    if (ids.isEmpty() || ids.size() + (against ? 1 : 0) > 2)
        throw Exit{WrongUsage, Text::tr("source needs one --run ID, two, or one and --against.")};
    const Inputs inputs(line);
    inputs.sayDiagnostics();

    std::vector<std::pair<Run, bool>> wanted;
    for (const QString &id : ids)
        wanted.emplace_back(Run(*inputs.catalog(), inputs.runNamed(id)), wantsReference);
    if (const Run own = wanted.front().first; against)
        wanted.emplace(wanted.begin(),
                       against == 2 ? own : Run(own.catalog(), rivalOf(own, against == 0)),
                       against == 2);
    std::vector<SourceCode> sources;
    nlohmann::ordered_json objects;
    for (const auto &[run, isReference] : wanted) {
        const SourceCode &code = sources.emplace_back(obtain(run, isReference, line));
        objects.push_back(jsonOf(code));
        say(joinPresent({isReference ? code.fileName : run.implementationName(),
                         code.licence.isEmpty() ? Text::tr("no licence stated") : code.licence,
                         code.attribution}));
    }
    const auto nameOf = [](const char *side, const SourceCode &code) {
        return side + printable(code.fileName.isEmpty() ? "source" : code.fileName.section('/', -1))
                          .toStdString();
    };
    const std::string text =
        sources.size() == 1 ? sources[0].content
                            : unifiedDiff(sources[0].content, sources[1].content,
                                          nameOf("a/", sources[0]), nameOf("b/", sources[1])) +
                                  diffOfNeighbours(sources[0].neighbours, sources[1].neighbours);
    if (sources.size() == 1 && !sources[0].neighbours.empty() && !asJson)
        say(Text::tr("--format json has its other files too: %1")
                .arg(listOfNeighbours(sources[0].neighbours)));
    if (sources.size() == 2)
        objects[1]["diff"] = text;
    if (asJson)
        out() << printableJson(toQString(
                     objects.dump(2, ' ', false, nlohmann::json::error_handler_t::replace)))
              << '\n';
    else
        print(text);
    return inputs.status();
}

} // namespace ks::app
