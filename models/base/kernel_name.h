#pragma once

#include <QString>

namespace ks {

/// Strips a kernel's name of its return type, parameters and namespaces: `fill<float>` for `void
/// at::fill<float>(float *, int)`. A name that is still long is cut.
QString shortKernelName(const QString &name);

} // namespace ks
