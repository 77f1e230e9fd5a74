#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace ks {

/// Tells when one file has been saved, whether an editor writes into it or puts another in its
/// place.
class CandidateWatcher : public QObject {
    Q_OBJECT

public:
    explicit CandidateWatcher(QObject *parent = nullptr);

    /// The file replaces the one before. An empty path ends the watching.
    void watch(const QString &path);
    const QString &path() const { return m_path; }

Q_SIGNALS:
    void saved();

private:
    void look();

    QFileSystemWatcher m_watcher;
    QTimer m_pause;
    QString m_path;
    std::pair<QDateTime, qint64> m_stamp; ///< When it last changed, and its size.
};

} // namespace ks
