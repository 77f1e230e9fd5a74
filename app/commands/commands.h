#pragma once

// Each takes the command's own name, followed by its arguments, and may throw Exit.

#include "app/command_line.h"

namespace ks::app {

ExitStatus listCommand(const QStringList &arguments);
ExitStatus showCommand(const QStringList &arguments);
ExitStatus verifyCommand(const QStringList &arguments);
ExitStatus compareCommand(const QStringList &arguments);
ExitStatus diffCommand(const QStringList &arguments);
ExitStatus historyCommand(const QStringList &arguments);
ExitStatus rerunCommand(const QStringList &arguments);
ExitStatus benchCommand(const QStringList &arguments);
ExitStatus kernelCommand(const QStringList &arguments);
ExitStatus inspectCommand(const QStringList &arguments);
ExitStatus countersCommand(const QStringList &arguments);
ExitStatus exportCommand(const QStringList &arguments);
ExitStatus devicesCommand(const QStringList &arguments);
ExitStatus recipesCommand(const QStringList &arguments);
ExitStatus fetchCommand(const QStringList &arguments);
ExitStatus scoreCommand(const QStringList &arguments);
ExitStatus sourceCommand(const QStringList &arguments);

ExitStatus targetsCommand(const QStringList &arguments);
ExitStatus libraryCommand(const QStringList &arguments);

} // namespace ks::app
