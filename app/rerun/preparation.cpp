#include "app/rerun/preparation.h"

#include "cuda/wire/requirements.h"
#include "models/base/text.h"
#include "models/rerun/engines/torch/needs.h"
#include "models/rerun/engines/torch/preparation.h"
#include "models/store/fetch/source_code.h"

#include <set>
#include <unistd.h>

namespace ks::app {
namespace {

void askToAgree(const std::vector<ForeignCode> &code, bool hasSandbox)
{
    say(Text::tr("This would run code that other people wrote:"));
    for (const QString &origin : describeOrigins(code))
        say("  " + origin);
    say(hasSandbox ? Text::tr("It runs in a sandbox, with no network and none of your files.")
                   : Text::tr("It runs without a sandbox, with all your rights."));
    if (isatty(STDIN_FILENO) == 0)
        throw Exit{Failed,
                   Text::tr("Nothing was run, as there is no terminal to ask on. --trust agrees.")};
    QTextStream(stderr) << Text::tr("Run it? Type y for yes: ");
    if (const QString answer = QTextStream(stdin).readLine().trimmed().toLower();
        answer != "y" && answer != "yes")
        throw Exit{Failed, Text::tr("Nothing was run.")};
    for (const ForeignCode &each : code)
        rememberAgreement(each.digest);
}

} // namespace

void prepare(QueueState &state, const CommandLine &line)
{
    // A plan downloads only where that was asked for.
    const bool onlyPlans = line.has("dry-run");
    if (onlyPlans && !line.has("from") && state.options.code != Code::Reported)
        return;
    Rows rows(state.items.size());
    std::ranges::transform(state.items, rows.begin(), &QueueItem::row);
    std::vector<ForeignCode> toAgree;
    // One machine may have a checkout of its own, where another needs the fetched copy.
    for (const Place &place : state.places) {
        state.options.target = place.target;
        const Preparation prepared =
            prepareReplays(*state.catalog, rows, state.options, {line.from()}, line.from());
        std::ranges::for_each(prepared.messages, say);
        state.options = prepared.options;
        std::ranges::copy_if(
            prepared.toAgree, std::back_inserter(toAgree),
            [&](const ForeignCode &code) { return std::ranges::count(toAgree, code) == 0; });
    }
    if (!toAgree.empty() && !onlyPlans)
        askToAgree(toAgree, state.options.sandbox);
}

std::vector<QStringList> lacksHere(const std::vector<const RerunPlan *> &plans,
                                   const Target &target, const std::vector<wire::Device> &devices)
{
    std::set<std::string> packages;
    bool hasReplay = false;
    for (const RerunPlan *plan : plans) {
        if (plan && plan->request.replay) {
            hasReplay = true;
            packages.insert(plan->request.replay->needs.packages.begin(),
                            plan->request.replay->needs.packages.end());
        }
    }
    std::optional<system::Python> python;
    if (hasReplay && target.isLocal())
        python = system::findPython(target.python.toStdString(),
                                    wire::withTorch({packages.begin(), packages.end()}));
    std::vector<QStringList> all(plans.size());
    std::ranges::transform(plans, all.begin(), [&](const RerunPlan *plan) {
        return plan ? lacksFor(*plan, python, devices) : QStringList();
    });
    return all;
}

} // namespace ks::app
