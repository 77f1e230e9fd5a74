#pragma once

// The options that say where a runner is started.

#include "app/command_line.h"
#include "cuda/wire/wire.h"
#include "models/rerun/plan/target.h"

namespace ks::app {

/// `--via`, `--runner`, `--jobs` and `--python`: what a saved target holds.
QList<QCommandLineOption> targetDetailOptions();
QCommandLineOption savedTargetOption();

/// The target with what the command line gives in place of its own. Throws Exit.
Target withDetails(Target target, const CommandLine &line);
/// Those of `--target` and `--via`, or else this machine. Throws Exit.
std::vector<Target> targetsOf(const CommandLine &line);

/// Asks the runner, and waits for its answer. Throws Exit.
wire::Devices listDevices(const Target &target);

} // namespace ks::app
