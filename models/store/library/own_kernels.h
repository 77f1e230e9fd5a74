#pragma once

// Where the user's kernels are, and what they solve. Their versions are in the library.

#include "models/manifest/digest.h"

#include <QString>
#include <vector>

namespace ks {

struct OwnKernel {
    Digest subject; ///< It identifies the report, or the user's own problem.
    QString name;   ///< The name of its file.
    // These are empty for a kernel of which only the library knows.
    QString path;
    QString problem; ///< The address of the user's own problem. A report's kernel has none.
    QString sizes;   ///< The sizes that were last asked for, as the user types them.

    bool isSameAs(const OwnKernel &other) const
    {
        return subject == other.subject && name == other.name;
    }
    /// This file has a copy of the report, if the kernel is for one.
    QString reportFile() const;
};

/// A record that cannot be read is passed over, and the library still has that kernel's versions.
std::vector<OwnKernel> rememberedKernels();
/// Returns the cause of a failure, or an empty string. `report` is the exported line of a report.
QString rememberKernel(const OwnKernel &kernel, const std::string &report = {});
void forgetKernel(const OwnKernel &kernel);

} // namespace ks
