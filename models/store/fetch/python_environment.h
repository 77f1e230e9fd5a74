#pragma once

// The Python that the explorer itself starts, and an environment for those who have none.

#include "cuda/wire/packages.h"
#include "models/store/fetch/download.h"

namespace ks {

struct EnvironmentRequest {
    wire::GpuStack stack = wire::stackOfThisMachine();
    /// Known packages. With any, an environment that is there gets only those.
    std::vector<std::string> packages;
};

/// Makes an environment with PyTorch and the compilers that entries need, or brings it up to date.
/// `from` names another index than PyPI. Blocks, and throws FetchError.
Fetched makePythonEnvironment(const EnvironmentRequest &request, const FetchOptions &options);

/// The saved one if it has the package, or else any that has. Throws FetchError.
QString pythonWith(const char *package);
/// One of those that come with the runner.
QString scriptPath(const QString &name);
/// Gives up to 256 MiB of a program's output. Throws FetchError when it is cancelled, and
/// std::runtime_error with its last words where it fails.
QByteArray runToEnd(const QStringList &command, const Patience &patience);

} // namespace ks
