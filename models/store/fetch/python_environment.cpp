#include "models/store/fetch/python_environment.h"

#include "cuda/system/pythons.h"
#include "models/base/text.h"
#include "models/store/settings.h"

#include <QDirIterator>
#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>

namespace ks {

QByteArray runToEnd(const QStringList &command, const WaitPolicy &waitPolicy)
{
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start(command.first(), command.mid(1));
    if (!process.waitForStarted())
        throw std::runtime_error((command.first() + ": " + process.errorString()).toStdString());
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(100)) {
        if (waitPolicy.isCancelled() || process.bytesAvailable() > 256 << 20) {
            process.kill();
            process.waitForFinished();
        }
    }
    if (waitPolicy.isCancelled())
        throw FetchError{Text::tr("The download was cancelled."), FetchError::Kind::Cancelled};
    if (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return process.readAllStandardOutput();
    // venv explains itself on standard output.
    const QString errors = process.readAllStandardError().trimmed().right(400);
    throw std::runtime_error((errors.isEmpty()
                                  ? QString(process.readAllStandardOutput().left(400)).simplified()
                                  : errors.section('\n', -1))
                                 .toStdString());
}

namespace {

QString findConda()
{
    for (const char *name : {"micromamba", "mamba", "conda"}) {
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty())
            return path;
    }
    return {};
}

/// PyPI has no C++ compiler, no Python headers and no nvcc 12. Where the system lacks one of them,
/// conda-forge supplies Python and the compilers.
QStringList commandThatMakes(const QString &folder, wire::GpuStack stack)
{
    const system::Python system = system::findPython("python3", {"ensurepip"});
    const bool lacksNvcc = stack == wire::GpuStack::Cuda12 && !system.hasTool("nvcc");
    const bool suffices =
        system.hasTool("c++") && system.hasTool("Python.h") && system.missing.empty() && !lacksNvcc;
    const QString conda = suffices ? QString() : findConda();
    // With -I, no module in the current folder can stand in for venv or pip.
    if (conda.isEmpty())
        return {"python3", "-I", "-m", "venv", folder};
    QStringList command = {conda,
                           "create",
                           "--yes",
                           "--quiet",
                           "--prefix",
                           folder,
                           "--override-channels",
                           "--channel",
                           "conda-forge",
                           "python=3.13",
                           "pip",
                           "gxx=13"};
    if (lacksNvcc)
        command << "cuda-version=12.8" << "cuda-nvcc-impl" << "cuda-cudart-dev" << "cuda-driver-dev"
                << "libcublas-dev" << "libcusolver-dev" << "libcusparse-dev";
    return command;
}

template <typename Names>
void installWithPip(const QString &folder, const Names &requirements, const QString &index,
                    const WaitPolicy &waitPolicy)
{
    QStringList command = {
        folder + "/bin/python3",      "-I", "-m", "pip", "install", "--quiet", "--no-input",
        "--disable-pip-version-check"};
    if (!index.isEmpty())
        command << "--index-url" << index;
    for (const std::string_view requirement : requirements)
        command << toQString(requirement);
    runToEnd(command, waitPolicy);
}

/// NVIDIA's wheels have each library only under its version's name, and have no `lib64`. A linker
/// looks for the plain names.
void addLinkerNames(const QString &folder)
{
    for (const QFileInfo &python : QDir(folder + "/lib").entryInfoList({"python3*"}, QDir::Dirs)) {
        const QDir toolkit(python.filePath() + "/site-packages/nvidia/cu13");
        for (const QString &library :
             QDir(toolkit.filePath("lib")).entryList({"lib*.so.*"}, QDir::Files))
            QFile::link(library, toolkit.filePath("lib/" + library.section(".so.", 0, 0) + ".so"));
        if (toolkit.exists("lib"))
            QFile::link("lib", toolkit.filePath("lib64"));
    }
}

void installAll(const QString &folder, const EnvironmentRequest &request,
                const FetchOptions &options)
{
    const QString mirror = options.from.toString();
    const bool isNew = !QFileInfo::exists(folder + "/bin/python3");
    if (isNew)
        runToEnd(commandThatMakes(folder, request.stack), options.waitPolicy);
    options.progress(1, 10);
    if (isNew || request.packages.empty()) {
        const wire::PyTorchBuild build = wire::pyTorchFor(request.stack);
        installWithPip(folder, build.requirements,
                       mirror.isEmpty() ? toQString(build.index.value_or("")) : mirror,
                       options.waitPolicy);
        options.progress(8, 10);
        installWithPip(folder, wire::commonPackages, mirror, options.waitPolicy);
    }
    for (const std::string &name : request.packages) {
        if (const wire::Package *package = wire::packageNamed(name))
            installWithPip(folder, package->requirements, mirror, options.waitPolicy);
    }
    addLinkerNames(folder);
}

QStringList notesOnMissingTools(const QString &folder, wire::GpuStack stack)
{
    const system::Python python =
        system::findPython(folder.toStdString() + "/bin/python3", {"torch"});
    QStringList missing;
    for (const char *tool : {"c++", "Python.h", stack == wire::GpuStack::Rocm ? "hipcc" : "nvcc"}) {
        if (!python.hasTool(tool))
            missing << tool;
    }
    if (missing.isEmpty())
        return {};
    QStringList notes = {
        Text::tr("Code that compiles itself also needs: %1.").arg(missing.join(", "))};
    if (missing != QStringList("hipcc"))
        notes << Text::tr("Install that, or install micromamba, delete %1 and fetch it again.")
                     .arg(folder);
    return notes;
}

} // namespace

Fetched makePythonEnvironment(const EnvironmentRequest &request, const FetchOptions &options)
{
    const QString folder = toQString(system::ownEnvironment());
    const bool existed = QDir(folder).exists();
    auto undo = qScopeGuard([&] {
        if (!existed)
            QDir(folder).removeRecursively();
    });
    try {
        installAll(folder, request, options);
        undo.dismiss();
    } catch (const std::runtime_error &error) {
        throw FetchError{(existed ? Text::tr("The installation failed: %1")
                                  : Text::tr("No Python environment was made: %1"))
                             .arg(error.what())};
    }
    Fetched fetched{{folder}, 0, true, true, notesOnMissingTools(folder, request.stack)};
    for (QDirIterator files(folder, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
         files.hasNext();)
        fetched.bytes += files.nextFileInfo().size();
    return fetched;
}

QString pythonWith(const char *package)
{
    for (const QString &named : {Settings().value("thisMachine/python").toString(), QString()}) {
        if (const system::Python python = system::findPython(named.toStdString(), {package});
            !python.path.empty() && python.missing.empty())
            return toQString(python.path);
    }
    throw FetchError{Text::tr("These problems come as Parquet files, and no Python here has %1 to "
                              "read them. Get Public Data "
                              "makes one, and so does: kernelscope fetch python")
                         .arg(package)};
}

QString scriptPath(const QString &name)
{
    const QString runner =
        qEnvironmentVariable("KERNELSCOPE_RUNNER", QCoreApplication::applicationFilePath());
    return QFileInfo(runner).path() + "/../lib/kernelscope/python/" + name;
}

} // namespace ks
