#pragma once

// The real program, as a script would use it.

#include "tests/support/runs.h"

#include <QProcess>

namespace ks::test {

struct Output {
    int status = 0;
    QString out, errors;

    nlohmann::json parsed() const { return nlohmann::json::parse(out.toStdString()); }
};

Output runProgram(const QString &program, const QStringList &arguments,
                  const QByteArray &input = {});
Output kernelscope(const QStringList &arguments, const QByteArray &input = {});
Output kernelscope(const char *line);

/// Gives this process and its children an empty library, default settings in English, and the
/// stand-ins for a GPU. Call it before each test.
void useFreshHome();

/// Returns the ids of the live processes whose name and environment have these parts.
QList<int> processesWith(const QByteArray &name, const QByteArray &variable);

} // namespace ks::test

#define COMPARE_JSON(actual, expected)                                                             \
    QCOMPARE(nlohmann::json(actual).dump().c_str(), nlohmann::json(expected).dump().c_str())

/// Skips the test unless there is a Python with PyTorch, jsonschema and PyYAML.
#define REQUIRE_PYTHON()                                                                           \
    if (qEnvironmentVariableIsEmpty("KERNELSCOPE_TEST_PYTHON"))                                    \
    QSKIP("Set KERNELSCOPE_TEST_PYTHON to a Python with PyTorch, jsonschema and PyYAML.")
