#pragma once

#include "models/rerun/plan/plan.h"

namespace ks {

/// What is known of the device when planning.
struct Hardware {
    std::optional<wire::Device> device;
    const CudnnAnswers &cudnn;

    QString name() const { return device ? QString::fromStdString(device->name) : QString(); }
};

/// Which part of a catalog an engine is to look at, and how it marks what it can rerun.
struct Marking {
    Additions added;
    EngineBits bit = 0;
    bool onlyForWork = false; ///< Nobody asks what can be rerun, so only floors matter.
};

/// A way to rerun a workload.
class Engine {
public:
    virtual ~Engine() = default;

    /// For `--engine` and `engine:`. Queues store it.
    virtual const char *name() const = 0;
    /// Its name in the window's list of methods. Empty for the native engine, which is listed by
    /// schedule.
    virtual QString title() const = 0;
    virtual bool makes(Method::Kind kind) const = 0;
    /// Whether it knows beforehand what memory it takes, and so can shrink a workload to fit.
    virtual bool plansMemory() const { return false; }
    /// Why it cannot follow these options; empty if it can.
    virtual QString refusal(const RerunOptions &options) const = 0;
    /// What is wrong with the sizes: empty if nothing is, and nullopt if only a run can tell.
    virtual std::optional<QString> mistakeIn(const Sizes &, const Run &) const { return {}; }

    /// Sets its bit on the workloads, or on the implementations, that it can rerun.
    virtual void mark(Catalog &catalog, const Marking &marking) const = 0;
    /// Fills in the engine's part of a plan. Throws a PlanError that says what is missing.
    virtual void complete(RerunPlan &plan, const Run &run, const RerunOptions &options,
                          const Hardware &hardware) const = 0;
};

/// In order of preference.
std::span<const Engine *const> allEngines();
QStringList engineNames();
/// Those that can follow the options, which may name one.
std::vector<const Engine *> enginesFor(const RerunOptions &options);
/// The best of those for a run. Throws PlanError where there is none.
const Engine &chooseEngine(const Run &run, const RerunOptions &options);

// Each is defined in its own file, and has a row in allEngines().
const Engine &nativeEngine();
const Engine &torchEngine();

} // namespace ks
