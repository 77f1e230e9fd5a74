#pragma once

#include "models/base/latest_job.h"
#include "models/catalog/catalog.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace ks {

/// Tells when what a catalog was read from has changed, once the writing has paused.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(QObject *parent = nullptr);

    /// Replaces whatever was watched before. `paths` are those that the user named.
    void watch(const QStringList &paths, const CatalogPtr &catalog);

Q_SIGNALS:
    void changed();

private:
    struct Watched {
        QStringList named, folders, all;
    };

    static Watched find(const QStringList &paths, const Catalog &catalog);
    void noteFolderChange(const QString &folder);

    QFileSystemWatcher m_watcher;
    QTimer m_pause;
    LatestJob m_finding{this};
    QStringList m_named;
    QStringList m_folders; ///< Folders that were read, not those that just hold a named file.
};

} // namespace ks
