#pragma once

#include "models/import/loader/loader.h"

#include "models/base/latest_job.h"

namespace ks {

/// Opens collections away from the main thread. A new request cancels the one before it, whose
/// result is never delivered.
class BackgroundLoader : public QObject {
    Q_OBJECT

public:
    static constexpr int progressSteps = 1000;

    explicit BackgroundLoader(QObject *parent = nullptr);

    /// The loader replaces the callbacks in `wanted` with its own.
    void open(const QStringList &paths, const LoadOptions &wanted);
    void cancel() { m_job.cancel(); }
    bool isLoading() const { return m_job.isBusy(); }

Q_SIGNALS:
    void progressed(int step);
    void loaded(const ks::CatalogPtr &catalog);
    void failed(const QString &cause);

private:
    /// A load that is stuck on a pipe or a slow disk must not hold up the next.
    LatestJob m_job{this, 4};
    std::shared_ptr<std::atomic<int>> m_step; ///< The progress of the latest load.
    QTimer m_poll;
};

} // namespace ks
