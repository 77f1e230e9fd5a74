#include "app/commands/commands.h"

#include "app/rerun/options.h"
#include "app/rerun/output.h"
#include "app/rerun/plans.h"
#include "app/rerun/preparation.h"
#include "app/rerun/target_options.h"
#include "models/base/format.h"
#include "models/base/text.h"
#include "models/present/reports/export.h"
#include "models/present/reports/queue_report.h"
#include "models/present/rerun/rerun_text.h"
#include "models/rerun/queue/queue.h"
#include "models/session/candidate_watcher.h"
#include "models/store/library/library.h"

#include <QEventLoop>
#include <set>

namespace ks::app {
namespace {

QString failureWithAdvice(const RerunOutcome &outcome)
{
    if (!outcome.plan)
        return outcome.failure;
    if (const ProblemSet *set = outcome.plan->wants.problems)
        return outcome.failure + ' ' + adviceOnFetching(*set);
    if (outcome.plan->wants.source)
        return outcome.failure + ' ' + Text::tr("--code reference runs the problem's reference.");
    if (outcome.failureCode.contains("bubblewrap"))
        return outcome.failure + ' ' + Text::tr("--no-sandbox runs it with all your rights.");
    if (outcome.status == wire::Status::ResourceExceeded) {
        return outcome.failure + ' ' +
               (outcome.plan->plansMemory() ? Text::tr("--fit shrinks the workload.")
                                            : Text::tr("--axis changes a size."));
    }
    if (!outcome.device && !outcome.onCpu() && outcome.plan->plansMemory())
        return outcome.failure + ' ' + Text::tr("--device cpu runs the reference at a small size.");
    return outcome.failure;
}

/// Runs a queue to its end, and tells on standard error how that goes.
class ProgressPrinter {
public:
    explicit ProgressPrinter(RerunQueue &queue) : m_queue(queue) {}

    /// Gives false where the watcher's file was saved, which cancels the queue.
    bool run(const CandidateWatcher *watcher = nullptr)
    {
        QEventLoop loop;
        if (watcher)
            QObject::connect(watcher, &CandidateWatcher::saved, &loop, [&] {
                m_queue.cancel();
                loop.exit(1);
            });
        QObject::connect(&m_queue, &RerunQueue::finished, &loop, &QEventLoop::quit);
        QObject::connect(&m_queue, &RerunQueue::progressed, &loop,
                         [this](std::size_t index) { announce(index); });
        QObject::connect(
            &m_queue, &RerunQueue::itemEnded, &loop,
            [this](std::size_t index, const RerunOutcome &outcome) { conclude(index, outcome); });
        QObject::connect(&m_queue, &RerunQueue::notSaved, &loop, [this](const QString &failure) {
            say(failure);
            m_allSaved = false;
        });
        m_queue.start();
        return loop.exec() == 0;
    }

    bool allSaved() const { return m_allSaved; }

    std::vector<RerunEntry> entries() const
    {
        std::vector<RerunEntry> all;
        all.reserve(m_outcomes.size());
        CatalogPtr library;
        for (const auto &[index, outcome] : m_outcomes) {
            RerunEntry &entry = all.emplace_back(RerunEntry{runAt(index), outcome});
            if (!outcome.passed() || !m_queue.state().options.candidate)
                continue;
            if (std::vector<Diagnostic> ignored; !library)
                library = loadCatalog({}, {.libraryFiles = Library().list(ignored)});
            entry.versions = standingOfVersion(*library, entry.run, outcome, defaultMargin);
        }
        return all;
    }

private:
    Run runAt(std::size_t index) const
    {
        return {*m_queue.state().catalog, m_queue.state().items[index].row};
    }

    void announce(std::size_t index)
    {
        const RerunJob *job = m_queue.jobOf(index);
        const std::optional<RerunPlan> &plan = job->outcome().plan;
        if (plan && job->outcome().device) {
            sayOnce(index, Text::tr("Running %1 on %2, size: %3.")
                               .arg(plan->subject, job->place().label(), describeSize(*plan)));
        } else if (job->place().target.isScheduler()) {
            sayOnce(index, job->activity());
        }
    }

    void sayOnce(std::size_t index, const QString &text)
    {
        if (m_said.emplace(index, text).second)
            say(text);
    }

    void conclude(std::size_t index, const RerunOutcome &outcome)
    {
        m_outcomes[index] = outcome;
        const QueueState &state = m_queue.state();
        const auto total = std::ssize(state.items);
        QString text =
            idOf(runAt(index)) + ": " +
            (outcome.passed() ? describe(state.items[index].ending.value_or(Ending::Failed)) + '.'
                              : failureWithAdvice(outcome));
        if (total > 1)
            text.prepend(QString("[%1/%2] ").arg(total - state.count(std::nullopt)).arg(total));
        if (const std::optional<double> left = m_queue.secondsLeft())
            text += ' ' + Text::tr("About %1 left.").arg(formatWait(*left));
        if (total > 1 || !outcome.passed())
            say(text);
    }

    RerunQueue &m_queue;
    std::map<std::size_t, RerunOutcome> m_outcomes;
    std::set<std::pair<std::size_t, QString>> m_said;
    bool m_allSaved = true;
};

std::unique_ptr<QueueStore> reopenStore(const CommandLine &line, QueueState &state)
{
    for (const QCommandLineOption &option : rerunOptions()) {
        if (const QString name = option.names().first();
            !line.paths().isEmpty() ||
            (line.has(name) && name != "resume" && name != "report" && name != "format"))
            throw Exit{WrongUsage, Text::tr("--resume keeps the queue's own runs and options, and "
                                            "takes only --report and --format.")};
    }
    std::unique_ptr<QueueStore> store = QueueStore::reopen(QueueStore::Owner::Command, state);
    if (!store)
        throw Exit{Failed, Text::tr("There is no interrupted queue.")};
    return store;
}

std::unique_ptr<QueueStore> createStore(const QueueState &state)
{
    if (state.items.size() < 2 || !state.keepsResults)
        return nullptr;
    QString failure;
    std::unique_ptr<QueueStore> store =
        QueueStore::create(QueueStore::Owner::Command, state, failure);
    say(store ? Text::tr(
                    "Runs queued: %1. After an interruption, kernelscope rerun --resume goes on.")
                    .arg(formatCount(std::ssize(state.items)))
              : Text::tr("The queue will not outlast a restart. %1").arg(failure));
    return store;
}

/// Runs each size of a range, until one fails, and prints the results. Nothing where the watcher's
/// file was saved meanwhile.
std::optional<ExitStatus> runSteps(const CommandLine &line, QueueState state,
                                   const CandidateWatcher *watcher)
{
    std::vector<RerunEntry> entries;
    ExitStatus status = Done;
    for (const RerunOptions &step : stepsOf(line, state.options)) {
        state.options = step;
        RerunQueue queue(state, nullptr);
        ProgressPrinter printer(queue);
        if (!printer.run(watcher))
            return std::nullopt;
        std::ranges::move(printer.entries(), std::back_inserter(entries));
        if (!printer.allSaved() || !entries.back().outcome.passed()) {
            status = Failed;
            break;
        }
    }
    writeReruns(entries, false, line.format());
    out().flush();
    return status;
}

/// Ends only when nobody reads the output any more, or by a signal.
ExitStatus watchCandidate(const CommandLine &line, QueueState state)
{
    CandidateWatcher watcher;
    watcher.watch(line.value("candidate"));
    bool isNew = true;
    QEventLoop waiting;
    QObject::connect(&watcher, &CandidateWatcher::saved, &waiting, [&] {
        isNew = true;
        waiting.quit();
    });
    while (out().status() == QTextStream::Ok) {
        if (!isNew) {
            say(Text::tr("Waiting for %1 to be saved. Ctrl+C ends this.").arg(watcher.path()));
            waiting.exec();
        }
        isNew = false;
        try {
            state.options.candidate = Candidate::read(watcher.path());
            if (!runSteps(line, state, &watcher))
                say(Text::tr("It was saved again, so that run is cancelled."));
        } catch (const PlanError &error) {
            say(error.text);
        }
    }
    return Failed;
}

ExitStatus printPlans(const CommandLine &line, QueueState state)
{
    std::vector<RerunEntry> entries;
    ExitStatus status = Done;
    for (const RerunOptions &step : stepsOf(line, state.options)) {
        state.options = step;
        status = std::max(status, addPlans(entries, state, line.value("emit")));
    }
    writeReruns(entries, true, line.format());
    return status;
}

} // namespace

ExitStatus rerunCommand(const QStringList &arguments)
{
    const CommandLine line(
        arguments,
        Text::tr("Measures a run's workload, compares it with the report, and keeps the result."),
        "[PATH...] (--run ID... | --query Q | --resume)", rerunOptions());
    const OutputFormat format = line.format();
    if (line.has("report") && !exportFormatOf(line.value("report")))
        throw Exit{WrongUsage,
                   Text::tr("%1 must end in .csv, .md, .json or .html.").arg(line.value("report"))};
    ExitStatus status = Done;
    QueueState request = line.has("resume") ? QueueState() : readRerunRequest(line, status);
    if (!line.has("resume"))
        prepare(request, line);
    if (line.has("dry-run") && !line.has("resume"))
        return std::max(status, printPlans(line, request));
    if (line.has("watch") && !line.has("resume"))
        return watchCandidate(line, request);
    if (!request.options.rangeAxis.empty())
        return std::max(status, runSteps(line, request, nullptr).value_or(Failed));

    std::unique_ptr<QueueStore> store = line.has("resume") ? reopenStore(line, request) : nullptr;
    if (line.has("report")) {
        if (const QString refusal = whyNotWritable(line.value("report"), *request.catalog);
            !refusal.isEmpty())
            throw Exit{Failed, refusal};
    }
    if (!store)
        store = createStore(request);
    RerunQueue queue(std::move(request), std::move(store));
    ProgressPrinter printer(queue);
    printer.run();
    if (printer.allSaved())
        queue.forget();
    writeReruns(printer.entries(), false, format);

    const QueueState &state = queue.state();
    out().flush();
    if (state.items.size() > 1)
        say(summaryOf(state));
    if (line.has("report")) {
        if (const QString failure = exportQueue(line.value("report"), state); !failure.isEmpty())
            throw Exit{Failed, failure};
    }
    const bool allRan = state.count(Ending::Failed) + state.count(Ending::Skipped) == 0;
    return allRan && printer.allSaved() ? status : Failed;
}

} // namespace ks::app
