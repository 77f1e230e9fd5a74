#pragma once

#include <QString>

namespace ks {

/// For text that leaves this machine: without the home folder, the user's name and the host's.
QString withoutIdentity(QString text);

} // namespace ks
