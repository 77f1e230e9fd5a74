#include "models/session/candidate_watcher.h"

#include "models/rerun/plan/neighbours.h"

#include <QFileInfo>

namespace ks {

CandidateWatcher::CandidateWatcher(QObject *parent) : QObject(parent)
{
    // One save is several changes.
    m_pause.setSingleShot(true);
    m_pause.setInterval(30);
    connect(&m_pause, &QTimer::timeout, this, &CandidateWatcher::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    // A busy folder must not put the look off for ever.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_pause.isActive())
            m_pause.start();
    });
}

void CandidateWatcher::watch(const QStringList &paths)
{
    m_pause.stop();
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    m_paths = paths;
    m_stamps.clear();
    QStringList watched;
    for (const QString &path : paths) {
        for (const QString &each : pathsWithNeighbours(path)) {
            const QFileInfo file(each);
            m_stamps[each] = {file.metadataChangeTime(), file.size()};
            // A file that is replaced shows only in its folder.
            watched << each << file.absolutePath();
        }
    }
    watched.removeDuplicates();
    if (!watched.isEmpty())
        m_watcher.addPaths(watched);
}

void CandidateWatcher::look()
{
    const auto isThere = [](const QString &path) { return QFileInfo::exists(path); };
    if (!std::ranges::all_of(m_paths, isThere))
        return;
    const auto before = m_stamps;
    watch(QStringList(m_paths));
    // A file that has just become empty is one that is still being written.
    const auto isBeingWritten = [&](const auto &file) {
        return file.second.second == 0 && before.contains(file.first) &&
               before.at(file.first).second > 0;
    };
    if (m_stamps != before && std::ranges::none_of(m_stamps, isBeingWritten))
        Q_EMIT saved();
}

} // namespace ks
