#pragma once

// The options that say where a runner is started.

#include "app/command_line.h"
#include "models/rerun/run/runner_process.h"

namespace ks::app {

/// `--via`, `--runner`, `--jobs` and `--python` set what a saved target holds.
QList<QCommandLineOption> targetDetailOptions();
QCommandLineOption savedTargetOption();

/// Returns the target with what the command line gives in place of its own. Throws Exit.
Target withDetails(Target target, const CommandLine &line);
/// Returns those of `--target` and `--via`, or else this machine. Throws Exit.
std::vector<Target> targetsOf(const CommandLine &line);

/// Starts a runner, and waits for its answer. `hear` gets the messages before that.
RunnerAnswer askRunner(
    const wire::Request &request, std::chrono::seconds silenceLimit, const Target &target = {},
    const std::function<void(const wire::Message &)> &hear = [](const wire::Message &) {});
/// Throws Exit.
wire::Devices listDevices(const Target &target);

} // namespace ks::app
