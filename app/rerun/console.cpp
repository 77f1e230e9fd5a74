#include "app/rerun/console.h"

#include "models/base/format.h"
#include "models/present/reports/queue_report.h"
#include "models/present/rerun/headline.h"
#include "models/present/rerun/plan_text.h"
#include "models/rerun/run/inspection.h"
#include "models/store/fetch/public_data.h"
#include "models/store/library/library.h"

#include <unistd.h>

namespace ks::app {
namespace {

QString adviceAfter(const RerunOutcome &outcome)
{
    const std::optional<RerunPlan> &plan = outcome.plan;
    if (!plan)
        return {};
    if (const ProblemSet *set = plan->prerequisites.problems)
        return adviceOnFetching(*set);
    if (plan->prerequisites.source)
        return Text::tr("--code reference runs the problem's reference.");
    if (outcome.cause.code == "no-bubblewrap" || outcome.cause.code == "bubblewrap-refused")
        return Text::tr("--no-sandbox runs it with all your rights.");
    if (outcome.status == wire::Status::ResourceExceeded)
        return plan->canShrink() ? Text::tr("--fit shrinks the workload.")
                                 : Text::tr("--axis changes a size.");
    if (outcome.device || plan->onCpu() || plan->request.kernel)
        return {};
    if (plan->canShrink())
        return Text::tr("--device cpu runs the reference at a small size.");
    if (outcome.cause.code.starts_with("pytorch-"))
        return Text::tr("--device cpu runs it on the CPU.");
    return {};
}

bool userConsents(const std::vector<ForeignCode> &code, bool hasSandbox)
{
    say(Text::tr("This would run code that other people wrote:"));
    for (const QString &origin : describeOrigins(code))
        say("  " + origin);
    say(describeSandbox(hasSandbox));
    if (isatty(STDIN_FILENO) == 0) {
        say(Text::tr("Nothing was run, as there is no terminal to ask on. --trust agrees."));
        return false;
    }
    QTextStream(stderr) << Text::tr("Run it? Type y for yes: ");
    const QString answer = QTextStream(stdin).readLine().trimmed().toLower();
    if (answer == "y" || answer == "yes")
        return true;
    say(Text::tr("Nothing was run."));
    return false;
}

} // namespace

RerunConsole::RerunConsole(RerunController &controller, const CommandLine &line)
    : m_controller(controller), m_line(line)
{
    connect(&controller, &RerunController::prepared, this,
            [this](const Preparation &preparation, bool hasSandbox) {
                std::ranges::for_each(eachInWords(preparation.messages), say);
                if (preparation.consent.empty() || userConsents(preparation.consent, hasSandbox))
                    m_controller.agree();
                else
                    m_loop.quit();
            });
    connect(&controller, &RerunController::started, this, [this] {
        m_entries.clear();
        m_said.clear();
        if (const RerunQueue *queue = m_controller.queue(); queue->isStored())
            say(Text::tr(
                    "Runs queued: %1. After an interruption, kernelscope rerun --resume goes on.")
                    .arg(formatCount(std::ssize(queue->state().items))));
    });
    connect(&controller, &RerunController::said, this, say);
    connect(&controller, &RerunController::refused, this,
            [](const Fact &reason) { say(inWords(reason)); });
    connect(&controller, &RerunController::progressed, this, &RerunConsole::announce);
    connect(&controller, &RerunController::itemEnded, this, &RerunConsole::conclude);
    connect(&controller, &RerunController::finished, this, &RerunConsole::printResults);
}

void RerunConsole::announce(std::size_t index)
{
    const RerunJob &job = *m_controller.queue()->jobOf(index);
    const auto sayOnce = [&](const QString &text) {
        if (!text.isEmpty() && m_said.emplace(index, text).second)
            say(text);
    };
    if (const std::optional<RerunPlan> &plan = job.outcome().plan; plan && job.outcome().device) {
        sayOnce(Text::tr("Running %1 on %2…")
                    .arg(plan->candidate && job.task().ownProblem()
                             ? toQString(plan->candidate->name)
                             : plan->subject,
                         job.place().label()));
        if (const QString step = stepOf(job.outcome()); !step.isEmpty())
            sayOnce("  " + step);
    } else if (job.place().target.isScheduler()) {
        sayOnce(describeActivity(job));
    }
}

void RerunConsole::conclude(std::size_t index, const RerunOutcome &outcome, const QString &notSaved)
{
    const QueueState &state = m_controller.queue()->state();
    const QueueItem &item = state.items[index];
    const std::optional<Candidate> candidate = item.with(state.options).candidate;
    m_entries.emplace(index, RerunEntry{.task = item.task,
                                        .outcome = outcome,
                                        .candidate = candidate,
                                        .isKept = state.keepsResults && notSaved.isEmpty() &&
                                                  outcome.isEvidence()});
    const Assessment assessment = assess(item.task, RerunSummary::of(outcome), state.margin);
    const bool failsGate = m_line.has("fail-on-slower") && assessment.isSetback() &&
                           !candidate.value_or(Candidate()).isCompiledReference();
    m_anyFailed |= !outcome.passed() || failsGate;
    m_allSaved &= notSaved.isEmpty();
    const auto total = std::ssize(state.items);
    const bool namesCandidate = item.candidate || (candidate && item.task.ownProblem() &&
                                                   outcome.blame == wire::Blame::Candidate);
    QString text =
        (namesCandidate ? toQString(candidate.value_or(Candidate()).name) : idOf(item.task)) +
        ": " +
        (outcome.passed()
             ? (item.candidate ? briefResult(RerunSummary::of(outcome), assessment).text
                               : describe(item.ending.value_or(Ending::Failed))) +
                   '.'
             : inWords({Fact::Sentences, outcome.failure, adviceAfter(outcome)}));
    if (total > 1)
        text.prepend(QString("[%1/%2] ").arg(total - state.count(std::nullopt)).arg(total));
    if (const std::optional<double> left = m_controller.queue()->secondsLeft())
        text += ' ' + Text::tr("About %1 left.").arg(formatWait(*left));
    if (total > 1 || !outcome.passed())
        say(text);
    if (failsGate)
        say(assessment.baselineVerdict == Verdict::Slower
                ? Text::tr("--fail-on-slower: %1 is slower than its baseline.")
                      .arg(toQString(candidate.value_or(Candidate()).name))
                : Text::tr("--fail-on-slower: the rerun of %1 refutes its report.")
                      .arg(idOf(item.task)));
}

void RerunConsole::printResults()
{
    if (m_allSaved)
        m_controller.queue()->forget();
    std::vector<RerunEntry> entries;
    CatalogPtr library, published;
    for (auto &[index, entry] : std::exchange(m_entries, {})) {
        if (entry.outcome.passed() && entry.candidate) {
            if (std::vector<Diagnostic> ignored; !library)
                library = loadCatalog({}, {.libraryFiles = Library().list(ignored)});
            entry.versions = standingOfVersion(*library, entry.task, entry.outcome, defaultMargin);
            if (const std::optional<OtherVersion> &previous = entry.versions.previous)
                entry.kernelsBefore =
                    kernelsKeptFor({*library, previous->row}, KernelDetail::Figures);
        }
        if (m_line.has("watch") && entry.candidate && !entry.outcome.machineCode.empty()) {
            InspectedKernels last = std::exchange(m_lastKernels[entry.candidate->name],
                                                  Inspected::of(entry.outcome).kernels);
            if (entry.kernelsBefore.empty())
                entry.kernelsBefore = std::move(last);
        }
        if (const std::optional<RerunPlan> &plan = entry.outcome.plan;
            plan && entry.outcome.passed() && entry.task.ownProblem()) {
            if (!published)
                published = openCollection(fetchedFiles() << samplePath, {.needsEngines = false});
            const CasePlan &only = plan->cases.front();
            entry.nearestCatalog = published;
            entry.nearest = nearestPublished(
                *published, only.survey.value_or(wire::Survey()).operators, only.work,
                toQString(entry.outcome.device.value_or(wire::Device()).name));
        }
        entries.push_back(std::move(entry));
    }
    rankCandidates(entries);
    writeReruns(entries, false, m_line.format());
    out().flush();
    if (m_line.has("watch") && out().status() == QTextStream::Ok)
        say(Text::tr("Waiting for %1 to be saved. Ctrl+C ends this.")
                .arg(m_line.values("candidate").join(", ")));
    else
        m_loop.quit();
}

} // namespace ks::app
