#include "tests/support/nvidia_tools.h"

#include "models/base/text.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace ks::test {

QString sampleReport(const QString &name)
{
    const QString ncu = QFileInfo(toQString(system::findNvidiaTool("ncu"))).canonicalPath();
    QDirIterator found(ncu + "/extras/samples", {name + ".ncu-rep"}, QDir::Files,
                       QDirIterator::Subdirectories);
    return found.hasNext() ? found.next() : QString();
}

nlohmann::json statedByPtxas(const std::string &log, const std::string &symbol)
{
    const QRegularExpressionMatch match =
        QRegularExpression(
            "Function properties for " + toQString(symbol) +
            R"(\n.*?(\d+) bytes stack frame, (\d+) bytes spill stores.*\n.*Used (\d+) registers(?:.*?(\d+) bytes smem)?)")
            .match(toQString(log));
    if (!match.hasMatch())
        return log;
    return {match.captured(3).toInt(), match.captured(2).toInt(), match.captured(1).toInt(),
            match.captured(4).toInt()};
}

void writeTool(const Folder &toolkit, const QString &name, const QByteArray &script)
{
    QFile::setPermissions(toolkit.write("bin/" + name, "#!/bin/sh\n" + script + '\n'),
                          QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

ToolkitOverStandIns::ToolkitOverStandIns()
    : m_nvcc("STAND_IN_NVCC", toQString(system::findNvidiaTool("nvcc"))),
      m_home("CUDA_HOME", folder.path())
{
    writeTool(folder, "nvcc", "exec '" + emulatedToolkit().toUtf8() + "/bin/nvcc' \"$@\"");
    writeTool(folder, "ncu",
              "exec python3 -B '" + sourcePath("tests/gpu/stand_in_tool.py").toUtf8() +
                  "' ncu \"$@\"");
}

QString ToolkitOverStandIns::save(const QByteArray &firstLines) const
{
    return folder.write("rectify.cu",
                        firstLines + '\n' + readFile(sourcePath("tests/cases/kernels/rectify.cu")));
}

nlohmann::json ToolkitOverStandIns::bench(const QByteArray &firstLines) const
{
    return kernelscope({"bench", "relu", "--candidate", save(firstLines), "--axis=batch_size=4",
                        "--axis=dim=96", "--trials=3", "--format=json"})
        .parsed()[0];
}

} // namespace ks::test
