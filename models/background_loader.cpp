#include "models/background_loader.h"

#include "models/collection.h"

#include <QtConcurrentRun>

namespace ks {

BackgroundLoader::BackgroundLoader(QObject *parent) : QObject(parent) {}

BackgroundLoader::~BackgroundLoader()
{
    cancel();
}

void BackgroundLoader::open(const QStringList &paths, const QString &kernelBenchFolder)
{
    cancel();
    m_watcher = new QFutureWatcher<Outcome>(this);
    connect(m_watcher, &QFutureWatcherBase::progressValueChanged, this,
            &BackgroundLoader::progressed);
    connect(m_watcher, &QFutureWatcherBase::finished, this, [this] {
        const auto [catalog, cause] = m_watcher->result();
        cancel();
        if (catalog)
            Q_EMIT loaded(catalog);
        else
            Q_EMIT failed(cause);
    });
    m_watcher->setFuture(
        QtConcurrent::run(&m_pool, [paths, kernelBenchFolder](QPromise<Outcome> &promise) {
            promise.setProgressRange(0, progressSteps);
            LoadOptions options{.kernelBenchFolder = kernelBenchFolder};
            options.isCancelled = [&] { return promise.isCanceled(); };
            options.progress = [&](qint64 done, qint64 total) {
                promise.setProgressValue(
                    static_cast<int>(progressSteps * done / std::max({total, done, qint64{1}})));
            };
            try {
                promise.addResult(Outcome(openCollection(paths, options, WithLibrary::Always), {}));
            } catch (const std::exception &error) {
                promise.addResult(Outcome(nullptr, error.what()));
            }
        }));
}

void BackgroundLoader::cancel()
{
    if (!m_watcher)
        return;
    m_watcher->disconnect(this);
    m_watcher->cancel();
    std::exchange(m_watcher, nullptr)->deleteLater();
}

} // namespace ks
