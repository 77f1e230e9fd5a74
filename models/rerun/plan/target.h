#pragma once

// The machines on which a runner can be started; see docs/rerunning.md.

#include "models/rerun/plan/fact.h"

namespace ks {

struct Target {
    QString name;   ///< Empty for this machine, and for a prefix that was not saved.
    QString via;    ///< A command prefix, such as `ssh gpu-box`. Empty for this machine.
    QString runner; ///< The runner's path there. It is empty if it is the same as here.
    QString python;
    QString kernelBench; ///< The checkout whose problems the PyTorch engine may run.
    int gpus = 1;        ///< How many the window offers, as it does not log in to look.
    int jobs = 0;        ///< How many a queue keeps in flight; 0 for the default.

    bool isLocal() const { return via.isEmpty(); }
    /// Whether the prefix waits for a GPU of its own, as srun does.
    bool isScheduler() const;
    int jobsInFlight() const;
    /// The program and its arguments. No shell on this machine sees them.
    QStringList command() const;
    /// Says why it cannot be used, if it cannot.
    std::optional<Fact> mistake() const;

    bool operator==(const Target &) const = default;
};

/// A device of a target.
struct Place {
    Target target;
    std::string device = "cuda:0";

    /// Such as "cuda:0" or "gpu-box · cuda:1".
    QString label() const;
    bool isSameAs(const Place &other) const
    {
        return target.via == other.target.via && device == other.device;
    }
};

/// Returns this machine, with the Python and the checkout that the user has saved.
Target localTarget();
/// Returns them in the order of their names, without this machine.
std::vector<Target> savedTargets();
std::optional<Target> targetNamed(const QString &name);
/// Replaces the target of that name, and returns the cause of a failure. A target without a name is
/// this machine.
std::optional<Fact> saveTarget(const Target &target);
void removeTarget(const QString &name);

} // namespace ks
