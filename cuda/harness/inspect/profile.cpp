#include "cuda/harness/inspect/profile.h"

#include "cuda/harness/inspect/listings.h"
#include "cuda/harness/inspect/tool.h"
#include "cuda/harness/scratch_folder.h"

namespace ks {
namespace {

/// The profiler repeats each launch some forty times, and its pages take about 1 MB for each.
constexpr const char *mostLaunches = "50";

/// Turns what ncu has logged into the one thing to do about it.
RunnerError explainRefusal(std::string_view log)
{
    if (log.find("ERR_NVGPUCTRPERM") != std::string_view::npos)
        return {wire::Status::Unavailable, "no-counter-permission"};
    if (log.find("failed to connect to the CUDA driver") != std::string_view::npos)
        return {wire::Status::Unavailable, "no-driver"};
    if (log.find("driver resource was unavailable") != std::string_view::npos)
        return {wire::Status::Unavailable, "counters-in-use"};
    while (!log.empty()) {
        if (const std::string line = takeTidyLine(log); line.starts_with("==ERROR== "))
            return {wire::Status::Unavailable, "call-failed", "ncu", line.substr(10, 500)};
    }
    return {wire::Status::Unavailable, "nothing-profiled"};
}

} // namespace

wire::Result profileUnderNcu(wire::Request request, Reporter &reporter)
{
    reporter.enter(wire::Stage::Profiling, wire::Blame::Machine);
    if (request.device == "cpu")
        throw RunnerError(wire::Status::Unavailable, "profile-needs-gpu");
    if (request.replay && request.replay->sandbox)
        throw RunnerError(wire::Status::Unavailable, "profile-in-sandbox");
    const std::string ncu = requireTool("ncu", "no-nsight-compute");
    const ScratchFolder folder;
    const std::string report = folder.path() / "report.ncu-rep", log = folder.path() / "log";
    writeFile(log, {});
    request.profiling = wire::Profiling::Inside;
    request.lifeline = 0;
    request.more = false;
    // By default, ncu would change the card's clocks.
    Tool profiler({ncu, "--set", "full", "--clock-control", "none", "--profile-from-start", "off",
                   "--target-processes", "all", "--launch-count", mostLaunches, "--log-file", log,
                   "--export", report, std::filesystem::read_symlink("/proc/self/exe")},
                  wire::encode(request) + '\n');
    const Patience patience{reporter, request.toolSeconds};
    const bool succeeded = profiler.succeeds(patience);

    const std::string logged = readFile(log) + profiler.errors(),
                      said = profiler.output().content();
    const RunnerError refusal = explainRefusal(logged + said);
    std::optional<wire::Result> result;
    for (std::string_view rest = said; !rest.empty();) {
        const std::optional<wire::Message> message = wire::decodeMessage(takeTidyLine(rest));
        if (!message)
            continue;
        // A refusal of the profiler also makes the launches fail, and is then the cause.
        if (const auto *failure = std::get_if<wire::Failure>(&*message);
            failure && !refusal.failure().notice.code.ends_with("-permission") &&
            refusal.failure().notice.code != "counters-in-use")
            throw RunnerError(*failure);
        if (const auto *given = std::get_if<wire::Result>(&*message))
            result = *given;
    }
    if (!succeeded || !result || !std::filesystem::exists(report))
        throw RunnerError(refusal.failure());

    const auto page = [&](const char *name) {
        return std::vector<std::string>{ncu,    "--import", report, "--csv", "--print-units",
                                        "base", "--page",   name};
    };
    Tool raw(page("raw")), details(page("details")), source(page("source"));
    wire::ProfilePages pages{raw.require(patience), details.require(patience),
                             source.require(patience)};
    // The stalls of single instructions are the part that the explorer can do without.
    if (pages.source.size() > 32U << 20U)
        pages.source.clear();
    reporter.send(std::move(pages));
    return *result;
}

} // namespace ks
