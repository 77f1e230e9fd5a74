#pragma once

// Finds and runs the Python that the explorer needs, or makes an environment with one.

#include "cuda/wire/packages.h"
#include "models/store/fetch/download.h"

namespace ks {

struct EnvironmentRequest {
    wire::GpuStack stack = wire::stackOfThisMachine();
    /// These name known packages. If any are given, an existing environment gets only those.
    std::vector<std::string> packages;
};

/// Makes an environment with PyTorch and the compilers that entries need, or brings it up to date.
/// `from` names another index than PyPI. Blocks, and throws FetchError.
Fetched makePythonEnvironment(const EnvironmentRequest &request, const FetchOptions &options);

/// Returns the saved Python if it has the package, or else any other that does. Throws FetchError.
QString pythonWith(const char *package);
/// Returns the path of a Python script that is installed with the runner.
QString scriptPath(const QString &name);
/// Runs a program and returns up to 256 MiB of its output. Throws FetchError if it is cancelled,
/// and std::runtime_error with the program's last message if it fails.
QByteArray runToEnd(const QStringList &command, const WaitPolicy &waitPolicy);

} // namespace ks
