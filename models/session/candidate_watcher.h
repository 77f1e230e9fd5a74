#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>
#include <map>

namespace ks {

/// Tells when some source files, or any that they include or import, have been saved, whether an
/// editor writes into a file or puts another in its place.
class CandidateWatcher : public QObject {
    Q_OBJECT

public:
    explicit CandidateWatcher(QObject *parent = nullptr);

    /// The files replace those before. An empty list ends the watching.
    void watch(const QStringList &paths);
    bool isWatching() const { return !m_paths.isEmpty(); }

Q_SIGNALS:
    void saved();

private:
    void look();

    QFileSystemWatcher m_watcher;
    QTimer m_pause;
    QStringList m_paths;
    /// This has when each file last changed, and its size.
    std::map<QString, std::pair<QDateTime, qint64>> m_stamps;
};

} // namespace ks
