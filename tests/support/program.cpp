#include "tests/support/program.h"

#include "tests/support/files.h"

#include <QDir>

namespace ks::test {

Output runProgram(const QString &program, const QStringList &arguments, const QByteArray &input)
{
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

Output kernelscope(const QStringList &arguments, const QByteArray &input)
{
    return runProgram(programPath("kernelscope"), arguments, input);
}

Output kernelscope(const char *line)
{
    return kernelscope(QProcess::splitCommand(QString(line)));
}

void useFreshHome()
{
    static const Folder homes;
    static int count = 0;
    const QByteArray home = homes.path(QString::number(++count)).toLocal8Bit();
    qputenv("XDG_DATA_HOME", home + "/data");
    qputenv("XDG_CONFIG_HOME", home + "/config");
    qputenv("XDG_CACHE_HOME", home + "/cache");
    qputenv("LANGUAGE", "en");
    qputenv("KERNELSCOPE_RUNNER", programPath("kernelscope-runner").toLocal8Bit());
    qputenv("KERNELSCOPE_CUDA_MODULE", emulatedModule().toLocal8Bit());
}

QList<int> processesWith(const QByteArray &name, const QByteArray &variable)
{
    QList<int> ids;
    for (const QString &id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        QFile command("/proc/" + id + "/comm");
        QFile environment("/proc/" + id + "/environ");
        if (command.open(QIODevice::ReadOnly) && command.readAll().contains(name) &&
            environment.open(QIODevice::ReadOnly) && environment.readAll().contains(variable))
            ids << id.toInt();
    }
    return ids;
}

} // namespace ks::test
