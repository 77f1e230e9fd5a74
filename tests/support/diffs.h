#pragma once

// These return the exit status and the verdicts of `diff` on two paths.

#include "tests/support/cases.h"

namespace ks::test {

inline int statusOf(const QString &before, const QString &after)
{
    return kernelscope({"diff", before, after, "--fail-on-slower"}).status;
}

inline QString verdictsOf(const QString &before, const QString &after)
{
    QStringList verdicts;
    for (const nlohmann::json &pair :
         kernelscope({"diff", before, after, "--format", "json"}).parsed()) {
        const std::string detail = pair["detail"].is_null() ? "" : pair["detail"];
        verdicts << QString::fromStdString(detail + '=' + pair["verdict"].get<std::string>());
    }
    verdicts.sort();
    return verdicts.join("; ");
}

} // namespace ks::test
