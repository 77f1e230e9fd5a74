#pragma once

#include "tests/support/files.h"
#include "tests/support/program.h"

namespace ks::test {

inline QString casePath(const QString &relative)
{
    return sourcePath("tests/cases/" + relative);
}

inline nlohmann::json caseJson(const QString &relative)
{
    return nlohmann::json::parse(readFile(casePath(relative)).toStdString());
}

inline QByteArray bytesOf(const nlohmann::json &value)
{
    return QByteArray::fromStdString(value.dump(1));
}

/// Runs a command, and returns one key's value from each object in its JSON.
inline nlohmann::json eachOf(const QStringList &arguments, const char *key)
{
    nlohmann::json values = nlohmann::json::array();
    for (const nlohmann::json &object :
         kernelscope(arguments + QStringList{"--format", "json"}).parsed())
        values.push_back(object.at(key));
    return values;
}

} // namespace ks::test
