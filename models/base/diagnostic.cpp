#include "models/base/diagnostic.h"

#include "models/base/text.h"

#include <QStringList>
#include <array>

namespace ks {

QString Diagnostic::toString() const
{
    return joinPresent(
        {line > 0 ? file + ':' + QString::number(line) : file, nameOf(severity), field, cause},
        ": ");
}

const char *nameOf(Severity severity)
{
    return std::array{"note", "warning", "error"}[static_cast<std::size_t>(severity)];
}

} // namespace ks
