#pragma once

#include <QByteArray>
#include <QString>
#include <QTest>

namespace ks::test {

QString sourcePath(const QString &relative);
QString programPath(const QString &name);
/// Returns the path of a CUDA module built on the stand-ins. It exists only with CUDA and cuDNN.
QString emulatedModule(const QString &name = "emulated");
/// With CUDA_HOME set to this folder, the runner compiles a `.cu` file for that module.
QString emulatedToolkit();
/// A file of the real data, which is not part of the project.
QString dataPath(const QString &relative = {});

QByteArray readFile(const QString &path);
/// Writes the file, makes its folder if needed, and returns `path`.
QString writeFile(const QString &path, const QByteArray &content);

/// Sets an environment variable until the end of the scope.
class ScopedVariable {
public:
    ScopedVariable(const char *name, const QString &value);
    ~ScopedVariable();
    ScopedVariable(const ScopedVariable &) = delete;
    ScopedVariable &operator=(const ScopedVariable &) = delete;

private:
    const char *m_name;
    QByteArray m_before;
};

bool exists(const QString &path);

} // namespace ks::test

#define REQUIRE_DATA()                                                                             \
    if (!ks::test::exists(ks::test::dataPath("expected")))                                         \
    QSKIP("The real data is absent; set KERNELSCOPE_TEST_DATA.")

#define REQUIRE_EMULATION()                                                                        \
    if (!ks::test::exists(ks::test::emulatedModule()))                                             \
    QSKIP("This build has no CUDA back end to emulate.")

/// Shows the whole text when a part is missing from it.
#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString wholeText = QString(text);                                                   \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText));                                 \
    } while (false)
