#pragma once

#include "cuda/system/pythons.h"
#include "models/rerun/result/outcome.h"

namespace ks {

/// What a runner has said of the memory on one device, for each size that it was asked about.
using MemoryAnswers = std::map<Sizes, wire::Memory>;

/// All that an engine plans from.
struct PlanInput {
    const RerunTask &task;
    const RerunOptions &options;
    const TaskHarness &harness;
    const MemoryAnswers &answers;
};

/// Looks for this machine's Python with these packages. It returns nothing where that is unknown.
using PythonLookup =
    std::function<std::optional<system::Python>(const std::vector<std::string> &packages)>;

/// What a machine lacks for a plan, as far as is known beforehand. The runner has the last word.
struct Readiness {
    enum class Remedy : std::uint8_t { None, GetPackages, GetPython, SetUp };

    std::vector<Fact> lacks;
    Remedy remedy = Remedy::None;
    std::vector<std::string> packagesToGet;
    bool canUseSandbox = false;
};

/// A way to measure a task. All that differs between engines lies behind this interface.
class Engine {
public:
    virtual ~Engine() = default;

    /// `--engine` and `engine:` take this name, and queues store it.
    virtual const char *name() const = 0;
    /// The window lists the engine under this title. With an empty one it is not listed.
    virtual QString title() const = 0;
    /// The protocols of its results have names that start with this.
    virtual std::string protocolPrefix() const = 0;
    virtual bool makes(Method::Kind kind) const = 0;
    /// Says what a run on the CPU is good for.
    virtual Fact adviceForCpu(const RerunPlan &plan) const = 0;
    /// Whether it is the engine for a problem of the user's, with the options' candidate.
    virtual bool suits(const OwnProblem &, const RerunOptions &) const { return false; }
    /// Says why it cannot follow these options, if it cannot.
    virtual std::optional<Fact> refusal(const RerunOptions &options) const = 0;
    /// Says what is wrong with the sizes: an empty text if nothing is, and nothing if only a run
    /// can tell.
    virtual std::optional<QString> mistakeIn(const Sizes &, const RerunTask &) const { return {}; }

    /// Sets `bit` on the added workloads or implementations that it can run. With `onlyForWork`,
    /// nobody asks what can be run, and only what gives a workload its floor matters.
    virtual void mark(Catalog &catalog, Additions added, EngineBits bit,
                      bool onlyForWork) const = 0;
    /// Fills in the engine's part of a plan, or says why the task cannot be run.
    virtual std::optional<Fact> complete(RerunPlan &plan, const PlanInput &input) const = 0;
    /// Thousands of tasks may be asked about, so an engine that downloads nothing plans nothing.
    virtual Prerequisites prerequisitesOf(const RerunTask &, const RerunOptions &) const
    {
        return {};
    }
    virtual Readiness readiness(const RerunPlan &, const PythonLookup &) const { return {}; }

    /// Returns what to say to the runner next. After a question, which is `describe` or `plan`,
    /// the task is planned again with the answer, and this is called with the new plan.
    virtual Expected<wire::Request, RerunFailure> nextRequest(const RerunPlan &plan) const = 0;
    /// Returns a request that writes the plan's generated kernels into a folder, if it has any.
    virtual std::optional<wire::Request> emitRequest(const RerunPlan &, const QString &) const
    {
        return {};
    }
};

/// The engines come in order of preference.
std::span<const Engine *const> allEngines();
QStringList engineNames();
/// Chooses the best of the engines that can follow the options, which may name one.
Expected<const Engine *> chooseEngine(const RerunOptions &options,
                                      const std::optional<RerunTask> &task = {});

/// Planning needs no GPU. If `devices` has the one that the options name, the plan is for it.
Expected<RerunPlan> planRerun(const RerunTask &task, const RerunOptions &options,
                              const std::vector<wire::Device> &devices = {},
                              const MemoryAnswers &answers = {});

} // namespace ks
