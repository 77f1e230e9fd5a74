#include "tests/support/own_problems.h"

#include "tests/support/files.h"

#include <QDir>

namespace ks::test {

void OwnProblemFixture::copyOwnFiles()
{
    m_ownFolder = std::make_unique<Folder>();
    for (const QFileInfo &file : QDir(sourcePath("tests/cases/own")).entryInfoList(QDir::Files))
        write(file.fileName(), readFile(file.filePath()));
}

QString OwnProblemFixture::write(const QString &name, const QByteArray &content) const
{
    return writeFile(path(name), content);
}

void OwnProblemFixture::edit(const QString &name, const QByteArray &before,
                             const QByteArray &after) const
{
    QByteArray text = readFile(path(name));
    VERIFY_CONTAINS(text, before);
    write(name, text.replace(before, after));
}

QStringList OwnProblemFixture::benchLine(const QString &problem,
                                         const QStringList &candidates) const
{
    QStringList line = {"bench",    problem.contains('.') ? path(problem) : problem,
                        "--device", "cpu",
                        "--format", "json",
                        "--python", qEnvironmentVariable("KERNELSCOPE_TEST_PYTHON", "python3")};
    for (const QString &name : candidates)
        line << "--candidate" << path(name);
    return line;
}

Output OwnProblemFixture::bench(const QString &problem, const QStringList &candidates,
                                const QStringList &more) const
{
    return kernelscope(benchLine(problem, candidates) << "--trials=3" << more);
}

nlohmann::json OwnProblemFixture::passed(const QString &problem, const QStringList &candidates,
                                         const QStringList &more) const
{
    const Output output = bench(problem, candidates, more);
    if (output.status != 0)
        QTest::qFail(qPrintable(output.errors), __FILE__, __LINE__);
    return output.parsed().at(0);
}

QByteArray problemReturning(const QByteArray &result)
{
    return "import torch\n"
           "def get_inputs(rows=8, width=16):\n"
           "    return [torch.randn(rows, width), torch.randn(width, width)]\n"
           "def reference(x, w):\n"
           "    return " +
           result + '\n';
}

} // namespace ks::test
