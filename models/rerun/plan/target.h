#pragma once

// The machines on which a runner can be started; see docs/rerunning.md.

#include <QStringList>
#include <optional>
#include <string>
#include <vector>

namespace ks {

struct Target {
    QString name;   ///< Empty for this machine, and for a prefix that was not saved.
    QString via;    ///< A command prefix, such as `ssh gpu-box`. Empty for this machine.
    QString runner; ///< Its path there. Empty for the same as here.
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
    /// Empty where it can be used.
    QString mistake() const;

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

/// This machine, with the Python and the checkout that the user has saved.
Target localTarget();
/// Without this machine, by name.
std::vector<Target> savedTargets();
std::optional<Target> targetNamed(const QString &name);
/// In place of one of that name. One without a name is this machine. Gives the cause of a failure.
QString saveTarget(const Target &target);
void removeTarget(const QString &name);

} // namespace ks
