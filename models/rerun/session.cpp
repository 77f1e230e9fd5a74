#include "models/rerun/session.h"

namespace ks {

RerunSession::RerunSession(QObject *parent) : QObject(parent)
{
    m_announcer.setSingleShot(true);
    m_announcer.setInterval(100);
    connect(&m_announcer, &QTimer::timeout, this, &RerunSession::changed);
    connect(&m_lister, &RunnerProcess::finished, this, [this](const wire::Message &answer) {
        const auto *devices = std::get_if<wire::Devices>(&answer);
        const auto *failure = std::get_if<wire::Failure>(&answer);
        m_devices = devices ? *devices : wire::Devices{{}, failure ? failure->text : std::string()};
        Q_EMIT devicesChanged();
    });
    m_lister.startListingDevices();
}

const RerunOutcome *RerunSession::outcomeFor(const Digest &run) const
{
    if (m_job && m_job->run().digest() == run)
        return &m_job->outcome();
    const auto found = m_outcomes.find(run);
    return found == m_outcomes.end() ? nullptr : &found->second;
}

void RerunSession::start(const CatalogPtr &catalog, Row row, const RerunOptions &options)
{
    if (m_job)
        return;
    m_job = new RerunJob(catalog, row, options, this);
    connect(m_job, &RerunJob::progressed, this, [this] {
        if (!m_announcer.isActive())
            m_announcer.start();
    });
    connect(m_job, &RerunJob::finished, this, [this] {
        m_outcomes[m_job->run().digest()] = m_job->outcome();
        cancel();
    });
    m_job->start();
    Q_EMIT changed();
}

void RerunSession::cancel()
{
    if (!m_job)
        return;
    m_announcer.stop();
    m_job->disconnect(this);
    std::exchange(m_job, nullptr)->deleteLater();
    Q_EMIT changed();
}

} // namespace ks
