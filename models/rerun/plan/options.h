#pragma once

#include "cuda/wire/wire.h"
#include "models/analysis/verdicts/verdict.h"
#include "models/rerun/plan/candidate.h"
#include "models/rerun/plan/target.h"

#include <QUrl>
#include <chrono>

namespace ks {

class RunnerStandby;

/// Whose code a replay runs: what the report timed, or the problem's own.
enum class Code : std::uint8_t { Reported, Reference };

/// What the user asked for. Whatever is left open follows the task's harness.
struct RerunOptions {
    std::string device = "cuda:0";
    std::optional<Schedule> schedule;
    Sizes sizes;
    /// If one of the sizes is a range, this names it. It doubles from step to step up to the end.
    std::string rangeAxis;
    std::int64_t rangeEnd = 0;
    bool fit = false;
    bool breakdown = false;
    std::optional<int> trials, warmup;
    /// These two decide when sampling ends, where nothing fixes the number of trials.
    std::chrono::seconds budget{5};
    double margin = defaultMargin;
    std::optional<wire::Cache> cache;
    std::optional<wire::Timer> timer;
    std::vector<int> cases; ///< Numbers from 0. With none, those that the score counts are run.
    /// Plans for a GPU that is not there, such as `sm_90`.
    std::string architecture;
    wire::Tf32 tf32 = wire::Tf32::Default;
    QString dumpFolder;
    std::optional<std::chrono::seconds> silenceLimit;
    std::optional<std::chrono::seconds> timeLimit; ///< It counts from the runner's first message.
    std::optional<std::string> engine;
    std::optional<Candidate> candidate;
    std::optional<Code> code;
    QStringList problemFolders;             ///< These are checkouts on this machine.
    std::vector<std::string> absentSources; ///< The digests of code that could not be downloaded.
    QUrl sourceMirror, tensorsMirror;       ///< They are empty for the public addresses.
    bool trusts = false;                    ///< Downloaded code may run without a question.
    bool sandbox = true;
    Target target;
    /// If this is set, a runner that has imported PyTorch waits here for the next rerun.
    std::shared_ptr<RunnerStandby> standby;

    /// Reads sizes as the user types them, such as `batch_size=8` and `dim=256..4096`. Returns
    /// what is wrong with them, if anything is.
    std::optional<Fact> readSizes(const QStringList &terms);
    /// Moves on to the next size of a range. Returns false if there is none.
    bool nextStep();
};

} // namespace ks
