#include "models/store/library/library.h"

#include "models/base/text.h"
#include "models/base/user_files.h"
#include "models/manifest/json_value.h"

#include <QDir>
#include <QTemporaryDir>
#include <cerrno>
#include <cstdio>
#include <fcntl.h>
#include <unistd.h>

namespace ks {
namespace {

/// Drafts are hidden, so that no reader sees what is half written.
constexpr const char *draftPrefix = ".draft-";

QTemporaryDir draftIn(const QString &folder)
{
    return QTemporaryDir(folder + '/' + draftPrefix + "XXXXXX");
}

/// Syncs a folder, so that the names in it outlast a power cut.
void syncFolder(const QString &path)
{
    if (const int folder = open(QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY);
        folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

QString cannotWrite(const QString &path, const QString &cause)
{
    return Text::tr("Cannot write %1: %2").arg(path, cause);
}

/// Renames atomically, and replaces any file that is already there.
QString move(const QString &from, const QString &to)
{
    if (std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0)
        return cannotWrite(to, qt_error_string(errno));
    syncFolder(QFileInfo(to).path());
    return {};
}

/// Removes drafts that a killed program left behind. A recent one may be a running program's.
void removeOldDrafts(const QString &folder)
{
    const QDateTime yesterday = QDateTime::currentDateTime().addDays(-1);
    for (const QFileInfo &draft :
         QDir(folder).entryInfoList({QString(draftPrefix) + '*'}, QDir::Dirs | QDir::Hidden)) {
        if (draft.lastModified() < yesterday)
            QDir(draft.filePath()).removeRecursively();
    }
}

} // namespace

Library::Library() : m_folder(dataFolder("library")) {}

std::optional<qint64> Library::statedVersion() const
{
    QFile file(versionPath());
    if (!file.open(QIODevice::ReadOnly))
        return file.exists() ? std::nullopt : std::optional<qint64>(0);
    JsonParser parser;
    return parser.parse(file.read(1 << 20).toStdString())["version"].integer();
}

QString Library::whyNewer() const
{
    const qint64 stated = statedVersion().value_or(0);
    return stated <= version
               ? QString()
               : Text::tr("The library is of version %1, from a newer KernelScope, and this one "
                          "knows version %2. It is left untouched: neither read nor added to.")
                     .arg(stated)
                     .arg(version);
}

QStringList Library::list(std::vector<Diagnostic> &diagnostics) const
{
    if (const QString newer = whyNewer(); !newer.isEmpty()) {
        diagnostics.push_back({Severity::Error, versionPath(), 0, {}, newer});
        return {};
    }
    if (!statedVersion()) {
        diagnostics.push_back(
            {Severity::Warning, versionPath(), 0, "version",
             Text::tr("it cannot be read, so version %1 is assumed").arg(version)});
    }
    if (const QFileInfo info(m_folder); info.exists() && !(info.isDir() && info.isReadable()))
        diagnostics.push_back({.file = m_folder, .cause = Text::tr("the folder cannot be read")});
    QStringList entries;
    for (const QString &name :
         QDir(m_folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name))
        entries << m_folder + '/' + name + '/' + rerunFile;
    return entries;
}

QDateTime Library::stamp() const
{
    return QFileInfo(m_folder).lastModified();
}

QString Library::prepareToWrite() const
{
    if (QString newer = whyNewer(); !newer.isEmpty())
        return newer;
    if (!QDir().mkpath(m_folder))
        return cannotWrite(m_folder, qt_error_string(errno));
    removeOldDrafts(m_folder);
    return statedVersion() == 0
               ? writeWhole(versionPath(), "{\"version\": " + std::to_string(version) + "}\n")
               : QString();
}

QString Library::add(const QString &name, const Files &files) const
{
    if (QString failure = prepareToWrite(); !failure.isEmpty())
        return failure;
    QTemporaryDir draft = draftIn(m_folder);
    if (!draft.isValid())
        return cannotWrite(m_folder, draft.errorString());
    for (const auto &[relative, content] : files) {
        const QString folder = QFileInfo(draft.filePath(relative)).path();
        QDir().mkpath(folder);
        if (QString failure = writeWhole(draft.filePath(relative), content); !failure.isEmpty())
            return failure;
        syncFolder(folder);
    }
    const QString entry = m_folder + '/' + name;
    const QString failure = move(draft.path(), entry);
    draft.setAutoRemove(!failure.isEmpty());
    // An entry is named after its content, so an existing entry of that name is this same one.
    return QFileInfo::exists(entry + '/' + rerunFile) ? QString() : failure;
}

QString Library::setFile(const QString &entry, const QString &name, std::string_view content) const
{
    if (QString failure = prepareToWrite(); !failure.isEmpty())
        return failure;
    const QTemporaryDir draft = draftIn(m_folder);
    if (!draft.isValid())
        return cannotWrite(m_folder, draft.errorString());
    const QString failure = writeWhole(draft.filePath(name), content);
    return failure.isEmpty() ? move(draft.filePath(name), QFileInfo(entry).path() + '/' + name)
                             : failure;
}

QString Library::remove(const QString &entry) const
{
    if (QString newer = whyNewer(); !newer.isEmpty())
        return newer;
    // The entry is hidden first, so half of one is never seen. Renaming works on a full disk too.
    const QDir folder = QFileInfo(entry).dir();
    QDir hidden(m_folder + '/' + draftPrefix + folder.dirName());
    hidden.removeRecursively();
    const QString failure = move(folder.path(), hidden.path());
    hidden.removeRecursively();
    return failure;
}

} // namespace ks
