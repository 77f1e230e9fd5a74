#include "models/session/file_watcher.h"

#include <QDir>

namespace ks {

FileWatcher::FileWatcher(QObject *parent) : QObject(parent)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, &FileWatcher::changed);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this,
            &FileWatcher::noteFolderChange);
}

FileWatcher::Watched FileWatcher::find(const QStringList &paths, const Catalog &catalog)
{
    // The system allows each user only some thousands of watches.
    constexpr qsizetype most = 2000;
    Watched watched;
    auto &[named, folders, all] = watched;
    for (const QString &path : paths) {
        const QFileInfo info(path);
        (info.isDir() ? folders : named) << info.absoluteFilePath();
        // A file that is deleted and written anew shows only in its folder.
        if (!info.isDir())
            all << info.absolutePath();
    }
    for (qsizetype i = 0; i < folders.size() && folders.size() < most; ++i) {
        for (const QFileInfo &inner :
             QDir(folders[i]).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
            folders << inner.absoluteFilePath();
    }
    QStringList files = named;
    for (const InputFile &file : catalog.files) {
        if (!file.named && !file.unrelated && files.size() < most)
            files << file.path;
    }
    all += folders.mid(0, most) + files;
    all.removeDuplicates();
    all.removeIf(
        [](const QString &path) { return path.startsWith(':') || !QFileInfo::exists(path); });
    return watched;
}

void FileWatcher::watch(const QStringList &paths, const CatalogPtr &catalog)
{
    // Finding what to watch costs ten times as much for a file as the usual work on a run.
    m_finding.run(
        10 * catalog->files.size(), [paths, catalog] { return find(paths, *catalog); },
        [this](const Watched &watched) {
            m_named = watched.named;
            m_folders = watched.folders;
            if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
                m_watcher.removePaths(old);
            if (!watched.all.isEmpty())
                m_watcher.addPaths(watched.all);
        });
}

void FileWatcher::noteFolderChange(const QString &folder)
{
    const QStringList watched = m_watcher.files();
    const auto isBack = [&](const QString &file) {
        return !file.startsWith(':') && !watched.contains(file) && QFileInfo::exists(file);
    };
    if (m_folders.contains(folder) || std::ranges::any_of(m_named, isBack))
        m_pause.start();
}

} // namespace ks
