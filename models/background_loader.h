#pragma once

#include "models/catalog/catalog.h"

#include <QFutureWatcher>
#include <QThreadPool>

namespace ks {

/// Opens collections away from the main thread. A new request cancels the one before it, whose
/// result is never delivered.
class BackgroundLoader : public QObject {
    Q_OBJECT

public:
    static constexpr int progressSteps = 1000;

    explicit BackgroundLoader(QObject *parent = nullptr);
    ~BackgroundLoader() override;

    void open(const QStringList &paths, const QString &kernelBenchFolder);
    void cancel();
    bool isLoading() const { return m_watcher != nullptr; }

Q_SIGNALS:
    void progressed(int step);
    void loaded(const ks::CatalogPtr &catalog);
    void failed(const QString &cause);

private:
    using Outcome = std::pair<CatalogPtr, QString>;

    QFutureWatcher<Outcome> *m_watcher = nullptr;
    QThreadPool m_pool;
};

} // namespace ks
